import { html, nothing, type TemplateResult } from 'lit';
import type { Screen } from './screen.js';

/** A snake's name in its colour, with its length. */
export function nameTag({ recording }: Screen, player: number): TemplateResult | typeof nothing {
  if (!recording) return nothing;
  return html`<p class="name-tag seat-${player}">
    <b><bdi>${recording.game.names[player]}</bdi></b>
    <small>length ${recording.view.snakes[player]?.length}</small>
  </p>`;
}
