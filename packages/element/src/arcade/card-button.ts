import { html, type TemplateResult } from 'lit';
import type { Context } from '../view/context.js';
import { text } from '../view/text.js';
import { outline, outlines } from './icons.js';

/** A second button for a card. Like Play again, it ignores a press that was meant for the last move. */
export function cardButton(
  { state }: Context,
  kind: 'menu' | 'share',
  label: string,
  onPress: () => void,
): TemplateResult {
  return html`<button
    class="second"
    part="button ${kind}-button"
    aria-live="polite"
    @click=${() => performance.now() >= state.deafUntil.any && onPress()}
  >
    ${outline(outlines[kind])}${text(label)}
  </button>`;
}
