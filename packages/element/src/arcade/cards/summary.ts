import { html, type TemplateResult } from 'lit';
import type { Words } from '../../text/words.js';
import { clockTime } from '../../view/readings.js';
import { text } from '../../view/text.js';

/** Some facts about a game, on one line. */
export const summaryLine = (facts: readonly (string | false)[], style = ''): TemplateResult =>
  html`<p class="summary ${style}">${facts.map((fact) => (fact ? text(fact) : ''))}</p>`;

export const timeLine = (words: Words, ms: number): string =>
  `${words.word('time')} ${clockTime(words, ms / 1000)}`;
