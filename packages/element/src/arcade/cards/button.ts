import { html, type TemplateResult } from 'lit';
import { acceptsPresses } from '../../phase/controls.js';
import type { Context } from '../../view/context.js';
import { text } from '../../view/text.js';
import { outline, outlines } from '../icons.js';

/** A second button for a card. Like Play again, it ignores a press that was meant for the last move. */
export function cardButton(
  context: Context,
  kind: 'menu' | 'rules' | 'board' | 'retry' | 'share',
  label: string,
  onPress: (event: MouseEvent) => void,
): TemplateResult {
  return html`<button
    class="second"
    part="button ${kind}-button"
    aria-live="polite"
    @click=${(event: MouseEvent) => acceptsPresses(context, performance.now()) && onPress(event)}
  >
    ${outline(outlines[kind])}${text(label)}
  </button>`;
}
