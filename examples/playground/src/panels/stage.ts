import type { SnakeEndDetail, SnakeGame } from '@snake/element';
import { html, nothing } from 'lit';
import { visit } from '../setup/address.js';
import { attributes, entriesOf, type Setup } from '../setup/attributes.js';
import { linkTo } from '../setup/link.js';
import { outlineOf } from '../setup/snippet.js';
import { store } from '../setup/store.js';
import './copy-button.js';
import { source } from './source.js';
import { Panel } from './view.js';

function linkProblem(message: string) {
  return html`
    <div class="notice problem">
      <p>${message}</p>
      <button class="button" @click=${() => store.update({ linkProblem: undefined })}>
        Dismiss
      </button>
    </div>
  `;
}

function consent() {
  const { withheld } = store.state;
  const images = entriesOf(withheld);
  if (!images.length) return nothing;
  return html`
    <div class="notice">
      <div>
        <p>This link asks for images. If you load them, their site can see that you did.</p>
        <ul>
          ${images.map(([name, url]) => html`<li><code>${name}: ${url}</code></li>`)}
        </ul>
      </div>
      <button class="button" @click=${() => store.set(withheld)}>Load images</button>
    </div>
  `;
}

/** The game itself, with what there is to say about it. */
export class Stage extends Panel {
  #game?: SnakeGame;
  #edition?: number;
  /** The last game to end here, and the attributes that show it again. */
  #last?: { readonly end: SnakeEndDetail; readonly setup: Setup };

  /** Scrolls to the game and gives it the keys. */
  async play(): Promise<void> {
    await this.updateComplete;
    this.scrollIntoView({ block: 'nearest' });
    this.focusGame();
  }

  focusGame(): void {
    this.#game?.focus({ preventScroll: true });
  }

  override willUpdate(): void {
    const { setup, edition } = store.state;
    if (!this.#game || edition !== this.#edition) this.#game = this.#createGame();
    this.#edition = edition;
    for (const name of attributes) {
      const value = setup[name];
      if (value === undefined) this.#game.removeAttribute(name);
      else if (value !== this.#game.getAttribute(name)) this.#game.setAttribute(name, value);
    }
  }

  override render() {
    const problem = store.state.linkProblem;
    return html`
      <div role="alert" @click=${this.#onNoticeClick}>
        ${problem ? linkProblem(problem) : nothing}${consent()}
      </div>
      <div class="screen">${this.#game}</div>
      <p class="outline">${source(outlineOf(store.state.setup))}</p>
      <div class="caption-bar">${this.#caption()}</div>
    `;
  }

  override updated(): void {
    const options = this.#game?.game.options;
    if (options !== store.state.options) store.update({ options });
  }

  /** A notice's button goes with its notice, so the focus needs somewhere to go. */
  #onNoticeClick({ target }: Event): void {
    if (target instanceof HTMLButtonElement) this.focusGame();
  }

  #caption() {
    const { setup, errors } = store.state;
    const ignored = Object.keys(errors);
    if (ignored.length) {
      return html`<p>
        The game ignores <a href="#${ignored[0]}-error">${ignored.join(', ')}</a>.
      </p>`;
    }
    if (setup.replay) {
      return html`
        <p>This is a replay.</p>
        <button class="button" @click=${() => this.#go({ ...setup, replay: undefined })}>
          Play it yourself
        </button>
      `;
    }
    if (!this.#last)
      return html`<p>Finish a game to watch its replay, or to send it to a friend.</p>`;
    const { end, setup: replay } = this.#last;
    return html`
      <p>
        Last game: scored <b>${end.score.toLocaleString('en')}</b> in
        ${Math.ceil(end.elapsedMs / 1000)} s
      </p>
      <button class="button" @click=${() => this.#watch(replay)}>Watch replay</button>
      <copy-button label="Copy replay link" .text=${linkTo(replay)}></copy-button>
    `;
  }

  async #go(setup: Setup): Promise<void> {
    await visit(setup, store.state.withheld);
    await this.play();
  }

  async #watch(replay: Setup): Promise<void> {
    await this.#go(replay);
    this.#game?.start();
  }

  #createGame(): SnakeGame {
    const game = document.createElement('snake-game');
    game.addEventListener('snake-error', ({ detail: { attribute, message } }) => {
      if (game !== this.#game) return;
      store.update({ errors: { ...store.state.errors, [attribute]: message } });
    });
    game.addEventListener('snake-end', ({ detail: end }) => {
      const { setup } = store.state;
      if (setup.replay) return;
      this.#last = { end, setup: { ...setup, autoplay: undefined, replay: end.replay } };
      this.requestUpdate();
    });
    return game;
  }
}

customElements.define('game-stage', Stage);
