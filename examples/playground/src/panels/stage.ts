import type { SnakeGame } from '@snake/element';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { isAboutHead, withoutHeads } from '../map/flaw.js';
import { checkRace } from '../setup/address.js';
import { attributes, only, type Attribute, type Setup } from '../setup/attributes.js';
import { htmlAttributesOf } from '../setup/board-image.js';
import { loadLanguage } from '../setup/languages.js';
import { linkTo } from '../setup/link.js';
import { shown } from '../setup/scene.js';
import { outlineOf } from '../setup/snippet.js';
import { store } from '../setup/store.js';
import { recall, remember } from '../setup/tab-storage.js';
import { takeTyping } from '../setup/typing.js';
import './copy-button.js';
import { resultOf, type LastGame } from './last-game.js';
import { consent, ignored, linkProblem, playersChoices } from './notices.js';
import { source } from './source.js';
import { Panel } from './view.js';

const LAST_GAME = 'last-result';

/** With one of these, the game on show may have other rules than the tag's own. */
const bringsRules = (name: Attribute) =>
  ['replay', 'menu', 'stages', 'ghost', 'share'].includes(name);

/** The attributes for the element. One misplaced head must not take all of a map's walls away. */
function staged(): Setup {
  const { scene, errors } = store.state;
  const { map } = scene.work.setup;
  return { ...shown(scene), map: map && isAboutHead(errors.map) ? withoutHeads(map) : map };
}

function dress(game: SnakeGame, setup: Setup): SnakeGame {
  const wanted = new Map(htmlAttributesOf(setup));
  for (const name of [...attributes, 'style']) {
    const value = wanted.get(name);
    if (value === undefined) game.removeAttribute(name);
    else if (value !== game.getAttribute(name)) game.setAttribute(name, value);
  }
  return game;
}

/** What was picked in the last game's menu would win over the page's controls. */
function dropMenuChoices({ storage }: Setup): void {
  try {
    localStorage.removeItem(`${storage?.trim() || 'snake-game'}:choices:1`);
  } catch {
    // Where storage is denied, the choices have gone with their element.
  }
}

/** A new element would never get the press that is under way. */
const beforePress = { handleEvent: () => takeTyping({ keepGame: true }), capture: true };

/** The game itself, with what there is to say about it. */
export class Stage extends Panel {
  #game?: SnakeGame;
  #standIn?: SnakeGame;
  #edition?: number;
  #last = recall<LastGame>(LAST_GAME);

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
      if (setup.menu !== undefined) dropMenuChoices(setup);
      this.#game = this.#createGame();
    }
    this.#edition = edition;
    loadLanguage(setup.lang);
    dress(this.#game, setup);
  }

  override render() {
    return html`
      <div role="alert" @click=${this.#onNoticeClick}>${linkProblem()}${consent()}</div>
      <div class="screen" @pointerdown=${beforePress}>${this.#game}</div>
      <p class="outline">${source(outlineOf(store.state.scene.work.setup))}</p>
      <div class="caption-bar">${ignored()}${this.#caption()}${playersChoices()}</div>
    `;
  }

  override updated(): void {
    const setup = staged();
    const own = only(setup, (name) => !bringsRules(name));
    const isOwnGame = attributes.every((name) => own[name] === setup[name]);
    const { options } = (
      isOwnGame && this.#game
        ? this.#game
        : dress((this.#standIn ??= document.createElement('snake-game')), own)
    ).game;
    if (options !== store.state.options) store.update({ options });
  }

  /** A notice's button goes with its notice, so the focus needs somewhere to go. */
  #onNoticeClick({ target }: Event): void {
    if (target instanceof HTMLButtonElement) this.focusGame();
  }

  #caption() {
    const { replay, race } = store.state.scene;
    if (replay) {
      return html`
        <p>This is a replay. Your set-up is waiting.</p>
        <button class="button" @click=${() => this.#show(undefined)}>Play it yourself</button>
      `;
    }
    if (race) {
      return html`
        <p>A friend’s race has its own rules, and not the tag’s.</p>
        <button class="button" @click=${() => this.#show(undefined)}>Play the set-up</button>
      `;
    }
    const last = this.#last;
    if (!last) return html`<p>Finish a game to watch its replay, or to send it to a friend.</p>`;
    const link = guard([last], () =>
      linkTo({ ...last.setup, autoplay: undefined, replay: last.replay }),
    );
    return html`
      <p>Last game: <b>${last.result}</b></p>
      <button class="button" @click=${() => this.#show(last.replay)}>Watch replay</button>
      <copy-button label="Copy replay link" .text=${link}></copy-button>
    `;
  }

  async #show(replay: string | undefined): Promise<void> {
    store.set({ replay });
    await this.play();
    if (replay) this.#game?.start();
  }

  #onEnd(game: Omit<LastGame, 'setup'>): void {
    const { work, replay } = store.state.scene;
    // A bot's next game must not push out a person's.
    if (replay || (this.#last?.byPerson && !game.byPerson)) return;
    this.#last = { ...game, setup: work.setup };
    remember(LAST_GAME, this.#last);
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
    game.addEventListener('snake-end', ({ detail: { replay, unaided } }) => {
      this.#onEnd({ replay, result: resultOf(game.game), byPerson: unaided || isSteered });
      isSteered = false;
    });
    game.addController({ hostUpdated: checkRace });
    return game;
  }
}

customElements.define('game-stage', Stage);
