import { html, type TemplateResult } from 'lit';
import type { Words } from '../../text/words.js';
import { text } from '../../view/text.js';
import { today } from './calendar.js';
import type { Standing } from './records.js';

const dateIn = ({ tag }: Words, day: string) =>
  new Date(day).toLocaleDateString(tag, { dateStyle: 'medium', timeZone: 'UTC' });

/**
 * Today's best, the streak and when the next challenge comes, perhaps under a title. Another day's
 * challenge always has its title, with its date.
 */
export function dailyLine(
  words: Words,
  { day, best, streak }: Standing,
  hasTitle: boolean,
): TemplateResult {
  const title = words.word('arcade.daily');
  const isToday = day === today();
  const facts = [
    isToday ? hasTitle && title : `${title} · ${dateIn(words, day)}`,
    isToday && best !== undefined && words.word('arcade.bestToday', best),
    streak > 0 && words.word('arcade.streak', streak),
    isToday && words.word('arcade.nextDaily'),
  ];
  return html`<div class="note">
    ${facts.map((fact) => (fact ? html`<p>${text(fact)}</p>` : ''))}
  </div>`;
}
