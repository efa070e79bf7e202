import { limits } from '@snake/contest';
import { html, nothing, type TemplateResult } from 'lit';
import { count, number } from '../../wording.js';
import { areSameBots } from '../entry.js';
import { gamesFor, type League } from '../league.js';
import type { Roster } from '../roster.js';
import { action } from './action.js';
import type { Teacher } from './teacher.js';

const CHANGED = html`<p class="note">
  The bots have changed since this league began. Start a new one to play them.
</p>`;

function obstacleTo(roster: Roster, boards: number): string | undefined {
  const bots = roster.entries.length;
  if (roster.isReading) return 'Reading the files…';
  if (roster.waiting.length) return 'First say which bots to replace, and which to keep.';
  if (bots < 2) return 'Enter two bots or more to start.';
  if (!Number.isInteger(boards) || boards < 1) return 'Give a whole number of boards, from 1 up.';
  const most = Math.floor(limits.games / gamesFor(bots, 1));
  if (boards <= most) return undefined;
  return `A league can have ${count(limits.games, 'game')}, so ${count(bots, 'bot')} can play ${count(most, 'board')} at most.`;
}

function headline({ progress }: League): string {
  if (typeof progress === 'object') return `The league could not go on: ${progress.error}`;
  return { playing: 'Playing…', finished: 'Finished.', stopped: 'Stopped.' }[progress];
}

function progressOf(league: League): TemplateResult {
  const { entries, boards, games, progress } = league;
  const total = gamesFor(entries.length, boards);
  const kept = progress === 'stopped' && games.length ? ' The table counts only those.' : '';
  return html`<progress aria-label="Games played" max=${total} value=${games.length}></progress>
    <p class="progress">
      <b role="status">${headline(league)}</b> ${number(games.length)} of ${count(total, 'game')}
      played.${kept}
    </p>`;
}

/** Starts and stops a league, and shows how far it has got. */
export function startCard(teacher: Teacher): TemplateResult {
  const { roster, league, choices, choose, start, stop } = teacher;
  const bots = roster.entries.length;
  const isPlaying = league?.progress === 'playing';
  const obstacle = obstacleTo(roster, choices.boards);
  const plan = `Every pair plays each board from both sides: ${count(gamesFor(bots, choices.boards), 'game')}.`;

  return html`<section class="card" aria-labelledby="league-title">
    <h2 id="league-title">The league</h2>
    <div class="row">
      <label class="field">
        Boards
        <input
          type="number"
          min="1"
          value="${choices.boards}"
          aria-describedby="plan"
          @input=${({ target }: Event) => choose({ boards: (target as HTMLInputElement).valueAsNumber })}
        />
      </label>
      ${action('Start the league', !isPlaying && !obstacle, start, 'primary')}
      ${action('Stop', isPlaying, stop)}
      <p id="plan" class="hint">${obstacle ?? plan}</p>
    </div>
    ${league ? progressOf(league) : nothing}
    ${league && !areSameBots(league.entries, roster.entries) ? CHANGED : nothing}
  </section>`;
}
