import { html, type TemplateResult } from 'lit';
import { text } from '../../view/text.js';

/** Some facts about a game, on one line. */
export const summaryLine = (facts: readonly (string | false)[], style = ''): TemplateResult =>
  html`<p class="summary ${style}">${facts.map((fact) => (fact ? text(fact) : ''))}</p>`;
