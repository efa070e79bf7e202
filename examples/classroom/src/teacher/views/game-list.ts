import type { LeagueGame } from '@snake/contest';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { noWinIn, placeOf } from '../../watch/ending.js';
import { count, number } from '../../wording.js';
import type { League } from '../league.js';
import { action } from './action.js';
import type { Choices, Teacher } from './teacher.js';

/** Only one page is ever in the document, however long the league. */
const PAGE = 12;

function isChosen({ names, faults }: LeagueGame, { bot, rival, onlyFaults }: Choices): boolean {
  const plays = (name: string) => !name || names.includes(name);
  const isAtFault = !onlyFaults || faults.some(({ player }) => !bot || names[player] === bot);
  return plays(bot) && plays(rival) && isAtFault;
}

function gameRow(game: LeagueGame, watch: () => void): TemplateResult {
  const { names, winner, ticks, faults } = game;
  const title = `${names[0]} against ${names[1]}`;
  const verdict = winner === null ? noWinIn(game) : `${names[winner]} won`;
  return html`<li>
    <p>
      <b><bdi>${names[0]}</bdi></b> against <b><bdi>${names[1]}</bdi></b>
      <small>${verdict}${faults.length ? '' : ` after ${count(ticks, 'tick')}`}</small>
      ${faults.map(
        (fault) =>
          html`<small class="bad">${fault.file}, ${placeOf(fault)}: ${fault.message}</small>`,
      )}
    </p>
    <button aria-label="Watch ${title}" @click=${watch}>Watch</button>
  </li>`;
}

function filters({ entries }: League, { choices, choose }: Teacher): TemplateResult {
  const names = entries.map(({ name }) => name);
  const input = ({ target }: Event) => target as HTMLInputElement;
  const picker = (label: string, key: 'bot' | 'rival') =>
    html`<label class="field">
      ${label}
      <select @change=${(event: Event) => choose({ [key]: input(event).value, page: 0 })}>
        ${['', ...names].map(
          (name) =>
            html`<option value=${name} .selected=${live(name === choices[key])}>
              ${name || 'Anyone'}
            </option>`,
        )}
      </select>
    </label>`;
  return html`<div class="row filters">
    ${picker('Games of', 'bot')}${picker('against', 'rival')}
    <label class="field">
      <input
        type="checkbox"
        .checked=${live(choices.onlyFaults)}
        @change=${(event: Event) => choose({ onlyFaults: input(event).checked, page: 0 })}
      />
      Only faults
    </label>
  </div>`;
}

/** Every game that has been played, to pick one for the projector. */
export function gameList(league: League, teacher: Teacher): TemplateResult {
  const { choices, choose, projector } = teacher;
  const games = league.games.filter((game) => isChosen(game, choices));
  const first = choices.page * PAGE;
  const shown = games.slice(first, first + PAGE);
  const range = `${number(first + 1)} to ${number(first + shown.length)} of ${number(games.length)}`;
  const turner = (label: string, page: number) =>
    action(label, page >= 0 && page * PAGE < games.length, () => choose({ page }));
  return html`<section class="card" aria-labelledby="games-title">
    <div class="row spread">
      <h2 id="games-title">The games</h2>
      <div class="row">
        <p class="hint">${games.length ? range : 'No such games'}</p>
        ${turner('Previous', choices.page - 1)}${turner('Next', choices.page + 1)}
      </div>
    </div>
    ${filters(league, teacher)}
    <ul class="lines games">
      ${shown.map((game) => gameRow(game, () => projector.show(game, games)))}
    </ul>
  </section>`;
}
