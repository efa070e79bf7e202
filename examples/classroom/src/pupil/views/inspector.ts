import { html, nothing, type TemplateResult } from 'lit';
import { endingOf } from '../../watch/ending.js';
import type { Recording } from '../../watch/recording.js';
import type { Screen } from '../../watch/screen.js';

const backwards = { up: 'down', right: 'left', down: 'up', left: 'right' };

/** A replay holds what a snake did, and not what its bot asked for, so both causes are named. */
function ignoredMoves(recording?: Recording): TemplateResult | typeof nothing {
  const way = recording?.fatalStraightOf(recording.you ?? 0);
  if (!recording || !way || recording.view.tick < recording.decidingTick) return nothing;
  return html`<p class="hint">
    Your snake kept going ${way}. If your bot said '${backwards[way]}', that was ignored: a snake
    cannot turn straight back. If it gave no move, check its <code>return</code>.
  </p>`;
}

/** What the pupil's snake faced on this tick and what it did, or else how the game ended. */
export function inspector({ recording, isPlaying }: Screen): TemplateResult {
  const player = recording?.you ?? 0;
  const snake = recording?.view.snakes[player];
  let content = html`<p class="hint">The game will show here, tick by tick.</p>`;
  if (recording?.isAtEnd) content = html`<p class="ending">${endingOf(recording)}</p>`;
  else if (recording && snake) {
    content = html`<dl>
      <dt>Your head</dt>
      <dd>x ${snake.head.x}, y ${snake.head.y}</dd>
      <dt>Safe moves</dt>
      <dd>${recording.view.safeMoves(player).join(', ') || 'none'}</dd>
      <dt>You go</dt>
      <dd>${recording.nextMove(player)}</dd>
    </dl>`;
  }
  return html`<div class="inspector" aria-live=${isPlaying ? 'off' : 'polite'}>
    ${content}${ignoredMoves(recording)}
  </div>`;
}
