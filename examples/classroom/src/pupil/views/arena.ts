import type { LeagueGame } from '@snake/contest';
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../icons.js';
import { rivals, type Rival } from '../../rivals.js';
import { controls } from '../../watch/controls.js';
import { nameTag } from '../../watch/name-tag.js';
import { GAMES, outcomeOf, WINS_NEEDED } from '../match.js';
import { inspector } from './inspector.js';
import { logBook } from './log-book.js';
import type { Pupil } from './pupil.js';

const outcomeWords = { won: 'Won', lost: 'Lost', draw: 'Draw' };

function rung(rival: Rival, step: number, { practice, run }: Pupil): TemplateResult {
  const isBeaten = practice.ladder.hasBeaten(rival);
  const mark = isBeaten ? html`${icon('star')}<span class="unseen">Beaten:</span>` : step + 1;
  return html`<li>
    <button aria-current=${rival === practice.rival} @click=${() => run(rival)}>
      <span class="step ${isBeaten ? 'beaten' : ''}">${mark}</span>
      <b>${rival.name}</b> <small>${rival.habit}</small>
    </button>
  </li>`;
}

function standing({ practice: { match, rival, ladder } }: Pupil): string {
  const goal = `Win ${WINS_NEEDED} of ${GAMES} games to beat ${rival.name}.`;
  if (!match) return `Press Run. ${goal}`;
  if (!match.isOver) return `Playing ${GAMES} games against ${rival.name}…`;
  if (match.hasMistake) return 'Your bot made a mistake. Fix it, then press Run again.';
  if (!match.isComplete) return `Stopped. ${goal}`;
  const score = `You won ${match.wins} of ${GAMES}`;
  if (!match.isWon) return `${score}. You need ${WINS_NEEDED} to beat ${rival.name}.`;
  return `${score} and beat ${rival.name}!${ladder.next ? '' : ' You have beaten them all!'}`;
}

function nextStep({ practice: { match, ladder }, run }: Pupil): TemplateResult | typeof nothing {
  const { next } = ladder;
  if (match && !match.isOver) return html`<button @click=${() => match.stop()}>Stop</button>`;
  if (!match?.isWon || !next) return nothing;
  function climb({ target }: Event): void {
    // This button is about to go.
    const arena = (target as Element).closest('.arena');
    void run(next);
    arena?.querySelector<HTMLElement>('.ladder [aria-current="true"]')?.focus();
  }
  return html`<button class="primary" @click=${climb}>Next: ${next.name}</button>`;
}

function gameButton(game: LeagueGame | undefined, index: number, pupil: Pupil): TemplateResult {
  const label = html`<span class="unseen">Game ${index + 1}:</span>`;
  if (!game) return html`<button disabled>${label} –</button>`;
  const outcome = outcomeOf(game);
  return html`<button
    class=${outcome}
    aria-current=${game === pupil.screen.recording?.game}
    @click=${() => pupil.practice.watch(game)}
  >
    ${label} ${outcomeWords[outcome]}
  </button>`;
}

/** The ladder, the last match's games, and the one that is being watched. */
export function arena(pupil: Pupil): TemplateResult {
  const { practice, screen } = pupil;
  const games = practice.match?.games ?? Array.from<undefined>({ length: GAMES });
  const you = screen.recording?.you ?? 0;
  return html`<section class="arena" aria-label="Practice">
    <ol class="ladder" aria-label="Rivals">
      ${rivals.map((rival, step) => rung(rival, step, pupil))}
    </ol>
    <div class="card match">
      <div class="row standing">
        <p role="status">${standing(pupil)}</p>
        ${nextStep(pupil)}
      </div>
      <div class="outcomes" role="group" aria-label="Games to watch">
        ${games.map((game, index) => gameButton(game, index, pupil))}
      </div>
      <div class="watching ${you ? 'swapped' : ''}">
        <div class="board">${screen.board}</div>
        <div class="side">
          <div class="row">${nameTag(screen, you)}${nameTag(screen, 1 - you)}</div>
          ${inspector(screen)}${logBook(screen)}
        </div>
      </div>
      ${controls(screen)}
    </div>
  </section>`;
}
