import { directions } from '@snake/core';
import { html, nothing, type TemplateResult } from 'lit';
import type { Context } from './context.js';
import { icon } from './icons.js';

/** The on-screen pad. It is no tab stop, since a keyboard has keys for the same. */
export function pad(context: Context): TemplateResult | typeof nothing {
  const { session, gestures, pointer, language } = context;
  const { pad } = session.settings;
  if (!pad || session.replay) return nothing;
  const keepFocusOnBoard = (event: Event) => {
    event.preventDefault();
    gestures.focus();
  };
  return html`<div
    class="pad ${pad === 'auto' ? pad : 'on'}"
    part="pad"
    @mousedown=${keepFocusOnBoard}
  >
    ${directions.map((direction) => {
      const press = (event: PointerEvent) => pointer.pressPad(event, direction);
      return html`<button
        part="button"
        class=${direction}
        tabindex="-1"
        aria-label=${language.word(direction)}
        @pointerdown=${press}
        @click=${press}
      >
        ${icon(direction)}
      </button>`;
    })}
  </div>`;
}
