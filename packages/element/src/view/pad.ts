import { directions } from '@snake/core';
import { html, nothing, type TemplateResult } from 'lit';
import type { Context } from './context.js';
import { icon } from './icons.js';

export const hasPad = ({ settings, driver }: Context): boolean =>
  !!settings.pad && driver.seats.length > 0;

/** The on-screen pad, which the touch controller works. A keyboard needs no tab stop in it. */
export function pad(context: Context): TemplateResult | typeof nothing {
  if (!hasPad(context)) return nothing;
  const { settings, words } = context;
  return html`<div class="pad ${settings.pad === 'auto' ? 'auto' : 'on'}" part="pad">
    ${directions.map(
      (direction) =>
        html`<button
          part="button pad-button ${direction}-button"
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
