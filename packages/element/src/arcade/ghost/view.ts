import { html, type TemplateResult } from 'lit';
import type { Words } from '../../text/words.js';
import { item } from '../../view/hud.js';
import { text } from '../../view/text.js';

const signed: Intl.NumberFormatOptions = { signDisplay: 'exceptZero' };

/** How far the player is ahead of the ghost. */
export const leadReading = (words: Words, lead: number): TemplateResult =>
  item('lead', words.word('arcade.lead'), words.number(lead, signed));

/** What there is to beat or, given the player's own figure, whether it was beaten. */
export function raceLine(words: Words, target: number, rank?: number): TemplateResult {
  const isBeaten = rank !== undefined && rank > target;
  const line = words.word(isBeaten ? 'arcade.beaten' : 'arcade.toBeat', target);
  return html`<p class="note">${text(line)}</p>`;
}
