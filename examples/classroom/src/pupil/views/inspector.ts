import { html, type TemplateResult } from 'lit';
import { endingOf } from '../../watch/ending.js';
import type { Screen } from '../../watch/screen.js';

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
  return html`<div class="inspector" aria-live=${isPlaying ? 'off' : 'polite'}>${content}</div>`;
}
