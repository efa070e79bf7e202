// What the page has to say above and below its game.
import { html, nothing } from 'lit';
import { entriesOf, isOn } from '../setup/attributes.js';
import { store } from '../setup/store.js';

export function linkProblem() {
  const message = store.state.linkProblem;
  if (!message) return nothing;
  return html`
    <div class="notice problem">
      <p>${message}</p>
      <button class="button" @click=${() => store.update({ linkProblem: undefined })}>
        Dismiss
      </button>
    </div>
  `;
}

export function consent() {
  const { withheld } = store.state.scene.work;
  const files = entriesOf(withheld);
  if (!files.length) return nothing;
  const kinds = new Set(files.map(([name]) => (name === 'sounds' ? 'sounds' : 'images')));
  const what = [...kinds].sort().join(' and ');
  return html`
    <div class="notice">
      <div>
        <p>This link asks for ${what}. If you load them, their site can see that you did.</p>
        <ul>
          ${files.map(([name, url]) => html`<li><code>${name}: ${url}</code></li>`)}
        </ul>
      </div>
      <button class="button" @click=${() => store.set(withheld)}>Load ${what}</button>
    </div>
  `;
}

export function ignored() {
  const names = Object.keys(store.state.errors);
  if (!names.length) return nothing;
  return html`<p>There is a problem with <a href="#${names[0]}-error">${names.join(', ')}</a>.</p>`;
}

/** Why the game may differ from the tag. */
export function playersChoices() {
  const { work, replay, race } = store.state.scene;
  if (replay || race || !isOn(work.setup.menu)) return nothing;
  return html`<p class="aside">
    Picks in the game’s own menu are a player’s, and no part of the tag. A new rule here drops them.
  </p>`;
}
