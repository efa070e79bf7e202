import { html, type TemplateResult } from 'lit';
import type { Words } from '../../text/words.js';
import { text } from '../../view/text.js';

/** Today's best and the streak, as far as there are any, perhaps under a title. */
export function dailyLine(
  words: Words,
  { best, streak }: { best?: number; streak: number },
  hasTitle: boolean,
): TemplateResult {
  const facts = [
    hasTitle && words.word('arcade.daily'),
    best !== undefined && words.word('arcade.bestToday', best),
    streak > 0 && words.word('arcade.streak', streak),
  ];
  return html`<div class="note">
    ${facts.map((fact) => (fact ? html`<p>${text(fact)}</p>` : ''))}
  </div>`;
}
