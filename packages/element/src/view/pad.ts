import { directions } from '@snake/core';
import { html, nothing, type TemplateResult } from 'lit';
import type { Context } from './context.js';
import { icon } from './icons.js';

/** The on-screen pad, which the touch controller works. A keyboard needs no tab stop in it. */
export function pad({ state, driver, words }: Context): TemplateResult | typeof nothing {
  const { pad } = state.settings;
  if (!pad || !driver.seats.length) return nothing;
  return html`<div class="pad ${pad === 'auto' ? pad : 'on'}" part="pad">
    ${directions.map(
      (direction) =>
        html`<button
          part="button"
          class=${direction}
          value=${direction}
          tabindex="-1"
          aria-label=${words.word(direction)}
        >
          ${icon(direction)}
        </button>`,
    )}
  </div>`;
}
