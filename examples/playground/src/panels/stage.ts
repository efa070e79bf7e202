import type { SnakeEndDetail, SnakeGame } from '@snake/element';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { isAboutHead, withoutHeads } from '../map/flaw.js';
import { attributes, entriesOf, type Setup } from '../setup/attributes.js';
import { loadLanguage } from '../setup/languages.js';
import { linkTo } from '../setup/link.js';
import { outlineOf } from '../setup/snippet.js';
import { store } from '../setup/store.js';
import { recall, remember } from '../setup/tab-storage.js';
import { takeTyping } from '../setup/typing.js';
import { shown } from '../setup/work.js';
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
  const { withheld } = store.state.work;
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

function ignored() {
  const names = Object.keys(store.state.errors);
  if (!names.length) return nothing;
  return html`<p>There is a problem with <a href="#${names[0]}-error">${names.join(', ')}</a>.</p>`;
}

/** The attributes for the element. One misplaced head must not take all of a map's walls away. */
function staged(): Setup {
  const { work, errors } = store.state;
  const { map } = work.setup;
  return { ...shown(work), map: map && isAboutHead(errors.map) ? withoutHeads(map) : map };
}

function elementFor(setup: Setup): SnakeGame {
  const game = document.createElement('snake-game');
  for (const [name, value] of entriesOf(setup)) game.setAttribute(name, value);
  return game;
}

/** A game that has ended here, and the set-up that it was played under. */
interface LastGame {
  readonly end: SnakeEndDetail;
  readonly setup: Setup;
  readonly byPerson: boolean;
}

/** A new element would never get the press that is under way. */
const beforePress = { handleEvent: () => takeTyping({ keepGame: true }), capture: true };

/** The game itself, with what there is to say about it. */
export class Stage extends Panel {
  #game?: SnakeGame;
  #standIn?: SnakeGame;
  #edition?: number;
  #last = recall<LastGame>('last-game');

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
    const { edition } = store.state;
    const setup = staged();
    if (!this.#game || edition !== this.#edition) {
      this.#game = this.#createGame();
      this.#standIn = undefined;
    }
    this.#edition = edition;
    loadLanguage(setup.lang);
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
      <div class="screen" @pointerdown=${beforePress}>${this.#game}</div>
      <p class="outline">${source(outlineOf(store.state.work.setup))}</p>
      <div class="caption-bar">${ignored()}${this.#caption()}</div>
    `;
  }

  override updated(): void {
    const { work } = store.state;
    // A replay's rules are not the set-up's, which only an element without it can tell.
    const ownGame = work.replay ? (this.#standIn ??= elementFor(work.setup)) : this.#game;
    const options = ownGame?.game.options;
    if (options !== store.state.options) store.update({ options });
  }

  /** A notice's button goes with its notice, so the focus needs somewhere to go. */
  #onNoticeClick({ target }: Event): void {
    if (target instanceof HTMLButtonElement) this.focusGame();
  }

  #caption() {
    if (store.state.work.replay) {
      return html`
        <p>This is a replay. Your set-up is waiting.</p>
        <button class="button" @click=${() => this.#show(undefined)}>Play it yourself</button>
      `;
    }
    if (!this.#last)
      return html`<p>Finish a game to watch its replay, or to send it to a friend.</p>`;
    const { end, setup } = this.#last;
    const link = guard([end], () => linkTo({ ...setup, autoplay: undefined, replay: end.replay }));
    return html`
      <p>
        Last game: scored <b>${end.score.toLocaleString('en')}</b> in
        ${Math.ceil(end.elapsedMs / 1000)} s
      </p>
      <button class="button" @click=${() => this.#show(end.replay)}>Watch replay</button>
      <copy-button label="Copy replay link" .text=${link}></copy-button>
    `;
  }

  async #show(replay: string | undefined): Promise<void> {
    store.set({ replay });
    await this.play();
    if (replay) this.#game?.start();
  }

  #onEnd(end: SnakeEndDetail, byPerson: boolean): void {
    const { setup, replay } = store.state.work;
    // A bot's next game must not push out a person's.
    if (replay || (this.#last?.byPerson && !byPerson)) return;
    this.#last = { end, setup, byPerson };
    remember('last-game', this.#last);
    this.requestUpdate();
  }

  #createGame(): SnakeGame {
    const game = document.createElement('snake-game');
    game.addEventListener('snake-error', ({ detail: { attribute, message } }) => {
      if (game !== this.#game) return;
      // The first message is about the visitor's own text.
      store.update({ errors: { [attribute]: message, ...store.state.errors } });
    });
    let isSteered = false;
    game.addEventListener('snake-turn', () => (isSteered = true));
    game.addEventListener('snake-end', ({ detail }) => {
      this.#onEnd(detail, detail.unaided || isSteered);
      isSteered = false;
    });
    return game;
  }
}

customElements.define('game-stage', Stage);
