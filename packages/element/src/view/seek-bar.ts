import { html, nothing, type TemplateResult } from 'lit';
import type { Context } from './context.js';
import { playButton } from './hud.js';

/** A replay's controls. */
export function seekBar(context: Context): TemplateResult | typeof nothing {
  const { session, language } = context;
  if (!session.replay) return nothing;
  return html`<div class="bar seek" part="seek">
    ${playButton(context)}
    <input
      type="range"
      aria-label=${language.word('replay')}
      max=${session.replay.playback.ticks}
      .value=${`${session.game.tick}`}
      @input=${({ target }: Event) => session.seek(+(target as HTMLInputElement).value)}
    />
  </div>`;
}
