import { html } from 'lit';
import type { Token } from '../setup/snippet.js';

/** HTML source, in colour. */
export const source = (tokens: readonly Token[]) =>
  html`<code class="source"
    >${tokens.map(([text, kind = '']) => html`<span class=${kind}>${text}</span>`)}</code
  >`;
