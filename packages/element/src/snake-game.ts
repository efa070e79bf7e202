import type { Direction, Edit, GameEvent, GameView, Snapshot } from '@snake/core';
import { LitElement, type TemplateResult } from 'lit';
import { emit } from './events.js';
import { watchGamepads } from './input/gamepads.js';
import { Gestures } from './input/gestures.js';
import { keyboard } from './input/keyboard.js';
import { Pointer } from './input/pointer.js';
import { watchAttention } from './play/attention.js';
import { Session } from './play/session.js';
import { SnakeProperties } from './settings/properties.js';
import { Sound } from './sound/sound.js';
import { Announcer } from './text/announcer.js';
import { Language } from './text/language.js';
import { Board } from './view/board.js';
import type { Context } from './view/context.js';
import { frame, styles } from './view/frame.js';
import { hudKey } from './view/hud.js';

/**
 * A game of Snake.
 *
 * @tag snake-game
 *
 * @fires {CustomEvent<null>} snake-before-start - A player's gesture is about to start a game. Cancel it to fetch a seed first, then call `restart()`.
 * @fires {CustomEvent<SnakeStatusDetail>} snake-start - A game or a replay has started.
 * @fires {CustomEvent<SnakeStatusDetail>} snake-pause - It has paused.
 * @fires {CustomEvent<SnakeStatusDetail>} snake-resume - It has resumed.
 * @fires {CustomEvent<SnakeEatDetail>} snake-eat - A snake has eaten.
 * @fires {CustomEvent<SnakeLevelDetail>} snake-level - The level has risen.
 * @fires {CustomEvent<SnakeEndDetail>} snake-end - The game has ended. It carries the score and the replay.
 * @fires {CustomEvent<SnakeErrorDetail>} snake-error - An attribute cannot be used, or a bot has made a mistake.
 *
 * @slot ready - Replaces the text of the ready screen, and shows during autoplay.
 * @slot paused - Replaces the text of the paused screen.
 * @slot end - Replaces the text of the end screen.
 *
 * @csspart frame - The whole game.
 * @csspart hud - The bar with the score.
 * @csspart board - The board with its border.
 * @csspart overlay - What covers the board on the ready, paused and end screens.
 * @csspart button - Every button.
 * @csspart pad - The on-screen pad.
 * @csspart seek - A replay's bar.
 *
 * @cssstate ready - The game has not started.
 * @cssstate playing - The game is in play.
 * @cssstate paused - The game is paused.
 * @cssstate over - The game has ended by a death or on time.
 * @cssstate won - The game has reached its target score or filled the board.
 * @cssstate fill - The board fills the element's box.
 */
export class SnakeGame extends SnakeProperties {
  static override styles = styles;
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  // The DOMs that stand in for a browser in unit tests have no internals.
  readonly #states = (this as Partial<HTMLElement>).attachInternals?.().states;
  readonly #board = new Board(this);
  readonly #sound = new Sound();
  readonly #session: Session = new Session(this, {
    box: this.#board.box,
    paint: this.#board.paint,
    edited: this.#board.edited,
    ticked: (events) => {
      this.#board.ticked(events);
      if (hudKey(this.#session) !== this.#hudKey) this.requestUpdate();
    },
    notify: (type, detail) => {
      const { settings, automatic, game, people } = this.#session;
      const isWin = type === 'snake-end' && (game.result?.winner ?? people) < people;
      if (settings.sound && !automatic.isDemo) this.#sound.play(isWin ? 'won' : type);
      // A screen is about to go, perhaps with the focus in it.
      if (/start|resume/.test(type) && this.matches(':focus-within')) this.#gestures.focus();
      // Listeners find the screens and states as the event describes them.
      this.performUpdate();
      emit(this, type, detail);
    },
  });
  readonly #gestures: Gestures = new Gestures(this, this.#session);
  readonly #context: Context = {
    host: this,
    session: this.#session,
    gestures: this.#gestures,
    sound: this.#sound,
    language: new Language(this),
    announcer: new Announcer(),
    keyboard: keyboard(this, this.#session, this.#gestures),
    pointer: new Pointer(this, this.#session, this.#gestures),
  };
  #connection?: AbortController;
  #hudKey = '';

  /** The current game, or the game of the replay on show. */
  get game(): GameView {
    return this.#current.game;
  }

  /** Starts a ready game. It leaves the focus where it is: call `focus()` to give it the keys. */
  start(): void {
    this.#current.start();
  }

  /** Pauses a game in play. */
  pause(): void {
    this.#current.pause();
  }

  /** Resumes a paused game. */
  resume(): void {
    this.#current.resume();
  }

  /** Starts a new game, with a new seed unless one is set. A replay plays from its beginning. */
  restart(): void {
    this.#current.restart();
  }

  /** Leaves the current game for a ready one. A replay goes back to its beginning. */
  reset(): void {
    this.#current.automatic.reset();
  }

  /** Plays one tick now and returns its events. Starts a ready game; does nothing if paused or ended. */
  step(): readonly GameEvent[] {
    return this.#current.step();
  }

  /** Queues a turn and returns whether it was taken. It takes over from autoplay. */
  turn(direction: Direction, player = 0): boolean {
    return this.#current.turn(direction, player);
  }

  /** Changes the game between ticks. Returns the edit as applied, or `undefined` if it was not. */
  edit(change: Edit): Edit | undefined {
    return this.#current.edit(change);
  }

  /** The game as JSON, for `restore()`. */
  snapshot(): Snapshot {
    return this.game.snapshot();
  }

  /** Brings back a saved game, paused. A damaged one throws, and the current game stays. */
  restore(snapshot: Snapshot): void {
    this.#current.restore(snapshot);
  }

  /** Gives the game the keys. */
  override focus(options?: FocusOptions): void {
    // Left to the browser, nothing would happen before the first render, or from one of the buttons.
    if (!this.hasUpdated) this.performUpdate();
    this.renderRoot.querySelector<HTMLElement>('.frame')?.focus(options);
  }

  /** The session, once it has caught up with what was just set. */
  get #current(): Session {
    this.performUpdate();
    return this.#session;
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#connection = new AbortController());
    this.#context.language.watch(signal);
    watchGamepads(this, this.#session, this.#gestures, signal);
    watchAttention(this, this.#session, signal);
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#sound.close();
  }

  /** Settles before it returns: `grid-size="fill"` takes a render, a measure and a render. */
  protected override performUpdate(): void {
    const session = this.#session;
    while (this.isUpdatePending) {
      session.sync();
      super.performUpdate();
      session.sync();
      this.#board.show(session, this.#connection?.signal);
      session.loop.repaint();
      session.automatic.startIfDue();
    }
  }

  protected override render(): TemplateResult {
    return frame(this.#context);
  }

  protected override firstUpdated(): void {
    // The browser looks for `autofocus` once, which may have been before this script loaded.
    if (this.autofocus && document.activeElement === document.body) this.focus();
  }

  protected override updated(): void {
    const { status, settings } = this.#session;
    this.#hudKey = hudKey(this.#session);
    for (const state of ['ready', 'playing', 'paused', 'over', 'won', 'fill']) {
      this.#states?.[state === status || state === settings.gridSize ? 'add' : 'delete'](state);
    }
  }
}
