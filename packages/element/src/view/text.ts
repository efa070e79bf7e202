import { html, type TemplateResult } from 'lit';

/**
 * Words that keep their own direction, whatever the page's. They are set as a whole, since a page
 * translator swaps text nodes, and Lit would go on writing to the old ones.
 */
export const text = (words: string): TemplateResult => html`<bdi .textContent=${words}></bdi>`;
