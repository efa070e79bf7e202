import { html, nothing, type TemplateResult } from 'lit';
import type { Context } from './context.js';
import { playButton } from './hud.js';
import { text } from './text.js';

/** A replay's controls. */
export function seekBar(context: Context): TemplateResult | typeof nothing {
  const { driver, words, intents } = context;
  if (driver.kind !== 'replay') return nothing;
  const rate = `${words.number(driver.rate)}×`;
  return html`<div class="bar seek" part="seek">
    ${playButton(context)}
    <span class="caption" aria-hidden="true">${text(words.word('replay'))}</span>
    <input
      type="range"
      aria-label=${words.word('replay')}
      max=${driver.ticks}
      .value=${`${driver.game.tick}`}
      @input=${({ target }: Event) => intents.seek(+(target as HTMLInputElement).value)}
    />
    <button
      part="button speed-button"
      aria-label=${`${words.word('speed')} ${rate}`}
      @click=${() => intents.changeRate()}
    >
      ${text(rate)}
    </button>
  </div>`;
}
