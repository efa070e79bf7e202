import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { linkTo } from '../setup/link.js';
import { SCRIPT_FILE, snippetOf, textOf } from '../setup/snippet.js';
import { store } from '../setup/store.js';
import { linked, type Work } from '../setup/work.js';
import './copy-button.js';
import { source } from './source.js';
import { Panel } from './view.js';

async function downloadScript(): Promise<void> {
  // As text, because the development server would rewrite a script that it serves by URL.
  const { default: source } = await import('@snake/element/snake-game.min.js?raw');
  const href = `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`;
  Object.assign(document.createElement('a'), { href, download: SCRIPT_FILE }).click();
}

function problems() {
  const names = Object.keys(store.state.errors).filter((name) => name !== 'replay');
  if (!names.length) return nothing;
  return html`<div class="notice problem">
    <p>Your page would ignore <a href="#${names[0]}-error">${names.join(', ')}</a>.</p>
  </div>`;
}

function embed(work: Work) {
  const tokens = snippetOf(work.setup);
  const link = linkTo(linked(work));
  return html`
    <div class="card">
      <pre tabindex="0" role="group" aria-label="HTML to embed">${source(tokens)}</pre>
      <div class="fields">
        <div class="row actions">
          <copy-button class="primary" label="Copy the HTML" .text=${textOf(tokens)}></copy-button>
          <button class="button" @click=${downloadScript}>Download the script</button>
        </div>
        <p class="hint">
          Put <code>${SCRIPT_FILE}</code> in the same folder as your page. It needs nothing else.
          The first line is for phones: leave it out if your page has one like it.
        </p>
      </div>
      <div class="fields">
        <label class="caption" for="link">
          <b>Share this ${work.replay ? 'replay' : 'set-up'}</b>
          <span class="hint">It is all in the link, so no server keeps it</span>
        </label>
        <div class="row link">
          <input
            id="link"
            type="text"
            readonly
            .value=${until(link, '')}
            @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
          />
          <copy-button label="Copy link" .text=${link}></copy-button>
        </div>
      </div>
    </div>
  `;
}

/** The set-up as HTML to paste, and as a link to send. */
class Embed extends Panel {
  override render() {
    const { work } = store.state;
    return [problems(), guard([work], () => embed(work))];
  }
}

customElements.define('embed-code', Embed);
