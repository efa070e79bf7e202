import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { buildFor, EMBED_PAGE, type PageFile } from '../setup/files.js';
import { languageFileFor } from '../setup/languages.js';
import { linkTo } from '../setup/link.js';
import { linked, type Scene } from '../setup/scene.js';
import { iframeOf, snippetOf, textOf } from '../setup/snippet.js';
import { store } from '../setup/store.js';
import type { Work } from '../setup/work.js';
import { radios } from './chips.js';
import './copy-button.js';
import './frame-check.js';
import { source } from './source.js';
import { Panel } from './view.js';

async function download({ path, read }: PageFile): Promise<void> {
  const href = `data:application/octet-stream,${encodeURIComponent(await read())}`;
  Object.assign(document.createElement('a'), { href, download: path.split('/').at(-1) }).click();
}

/** The two ways to put the game on a page. */
const ways = {
  Script: {
    snippetOf,
    fileOf: buildFor,
    noun: 'script',
    advice: '',
  },
  Iframe: {
    snippetOf: iframeOf,
    fileOf: () => EMBED_PAGE,
    noun: 'page',
    advice: 'For a site that takes no files, host it elsewhere and give its whole address.',
  },
};

type Way = keyof typeof ways;

const choices = (Object.keys(ways) as Way[]).map((way) => [way, way] as const);

function code({ setup }: Work, way: Way) {
  const { snippetOf, fileOf, noun, advice } = ways[way];
  const tokens = snippetOf(setup);
  const file = fileOf(setup);
  const language = languageFileFor(setup.lang);
  return html`
    <pre tabindex="0" role="group" aria-label="HTML to embed">${source(tokens)}</pre>
    <div class="fields">
      <div class="row actions">
        <copy-button class="primary" label="Copy the HTML" .text=${textOf(tokens)}></copy-button>
        <button class="button" @click=${() => download(file)}>Download the ${noun}</button>
        ${language ? html`<button class="button" @click=${() => download(language)}>Download the language</button>` : nothing}
      </div>
      <p class="hint">
        Put <code>${file.path}</code> in the same folder as your page.
        ${language ? html`Put the language there too, as <code>${language.path}</code>.` : 'It needs nothing else.'}
        ${advice} The first line is for phones: leave it out if your page has one like it.
      </p>
    </div>
  `;
}

function problems() {
  const names = Object.keys(store.state.errors).filter((name) => name !== 'replay');
  if (!names.length) return nothing;
  return html`<div class="notice problem">
    <p>Your page would ignore <a href="#${names[0]}-error">${names.join(', ')}</a>.</p>
  </div>`;
}

function sharing(scene: Scene) {
  const link = linkTo(linked(scene));
  return html`
    <div class="fields">
      <label class="caption" for="link">
        <b>Share this ${scene.replay ? 'replay' : 'set-up'}</b>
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
  `;
}

/** The set-up as HTML to paste, and as a link to send. */
class Embed extends Panel {
  #way: Way = 'Script';

  override render() {
    const { scene } = store.state;
    const { work } = scene;
    const pick = (way: Way) => {
      this.#way = way;
      this.requestUpdate();
    };
    return html`
      ${problems()}
      ${this.#way === 'Iframe' ? html`<frame-check .setup=${work.setup}></frame-check>` : nothing}
      <div class="card">
        <div class="fields">
          <div class="row" role="radiogroup" aria-label="Way to embed">
            ${radios('way', choices, this.#way, pick)}
          </div>
        </div>
        ${guard([work, this.#way], () => code(work, this.#way))}
        ${guard([scene], () => sharing(scene))}
      </div>
    `;
  }
}

customElements.define('embed-code', Embed);
