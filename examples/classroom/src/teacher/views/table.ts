import { tableToCsv, type Standing } from '@snake/contest';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { download } from '../../files/download.js';
import { placeOf } from '../../watch/ending.js';
import { count, listOf, number } from '../../wording.js';
import { mistakesIn, type League, type Mistake } from '../league.js';
import { action } from './action.js';
import type { Teacher } from './teacher.js';

const NAMES_SHOWN = 4;
const MISTAKES_SHOWN = 3;

const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function ties({ tiedWith }: Standing): TemplateResult | string {
  if (tiedWith.length <= NAMES_SHOWN) return listOf(tiedWith) || '–';
  return html`<details>
    <summary>${count(tiedWith.length, 'bot')}</summary>
    ${listOf(tiedWith)}
  </details>`;
}

function standingRow(row: Standing, table: readonly Standing[]): TemplateResult {
  const { name, wins, draws, losses, faults, rating, margin } = row;
  const place = table.findIndex((other) => other.rating === rating) + 1;
  const score = html`<b>${rating.toFixed(1)}%</b> <small>± ${margin.toFixed(1)}</small>`;
  return html`<tr>
    <td>${place}</td>
    <th scope="row">${name}</th>
    <td>${wins + draws + losses ? score : '–'}</td>
    <td>${number(wins)}</td>
    <td>${number(draws)}</td>
    <td>${number(losses)}</td>
    <td class=${faults ? 'bad' : ''}>${number(faults)}</td>
    <td class="words">${ties(row)}</td>
  </tr>`;
}

function faults(league: League, { projector }: Teacher): TemplateResult | typeof nothing {
  const row = (name: string, { fault, game, games }: Mistake) =>
    html`<li>
      <p>
        <b>${name}</b> in ${count(games, 'game')}, such as ${fault.file}, ${placeOf(fault)}
        <small class="bad">${fault.message}</small>
      </p>
      <button aria-label="Watch the fault of ${name}" @click=${() => projector.show(game)}>
        Watch
      </button>
    </li>`;
  const mistakes = mistakesIn(league);
  const rows = league.entries.flatMap(({ name }) =>
    [...(mistakes.get(name)?.values() ?? [])]
      .sort((a, b) => b.games - a.games)
      .slice(0, MISTAKES_SHOWN)
      .map((mistake) => row(name, mistake)),
  );
  if (!rows.length) return nothing;
  return html`<h3>Faults</h3>
    <p class="hint">
      A fault is an error in a bot’s code. The first bot to make one loses that game, and two on the
      same tick both lose. A Battlesnake’s wrong answer costs only that move. These are each bot’s
      commonest, and “Only faults” below lists them all.
    </p>
    <ul class="lines faults">
      ${rows}
    </ul>`;
}

/** The ranking, how far it can be trusted, and what went wrong in whose code. */
export function table(league: League, teacher: Teacher): TemplateResult {
  const save = () => download('league.csv', tableToCsv(league.table), 'text/csv');
  return html`<section class="card" aria-labelledby="table-title">
    <div class="row spread">
      <h2 id="table-title">The table</h2>
      <div class="row">
        <p class="hint">${dates.format(league.beganAt)}</p>
        <button @click=${save}>Save as CSV</button>
        ${action('Delete', league.progress !== 'playing', teacher.deleteLeague)}
      </div>
    </div>
    <p class="hint">
      The score is a bot’s share of the points, and a draw is half a win. Where two bots cannot be
      told apart, their order may be luck: play more boards to find out.
    </p>
    <div class="scroller" role="group" aria-label="Standings" tabindex="0">
      <table>
        <thead>
          <tr>
            <th scope="col">Place</th>
            <th scope="col" class="words">Bot</th>
            ${['Score', 'Won', 'Drawn', 'Lost', 'Faults'].map(
              (title) => html`<th scope="col">${title}</th>`,
            )}
            <th scope="col" class="words">Cannot be told apart from</th>
          </tr>
        </thead>
        <tbody>
          ${repeat(
            league.table,
            ({ name }) => name,
            (row) => standingRow(row, league.table),
          )}
        </tbody>
      </table>
    </div>
    ${faults(league, teacher)}
  </section>`;
}
