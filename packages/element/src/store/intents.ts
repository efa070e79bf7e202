import type { Direction } from '@snake/core';
import type { Turn } from '../drivers/base.js';
import { controlsOf } from '../phase/controls.js';
import { standingOf } from '../phase/phase.js';
import { isInClearView, isOutOfSight } from '../phase/situation.js';
import type { Change } from './change.js';
import { pause, reset, restart, resume, seek, start, steer } from './commands.js';
import { openOwn } from './own-game.js';
import type { Store } from './store.js';

/** A `tap` or a click leaves no finger on the controls. A key, a swipe or a pad's button does. */
export type Press = 'tap' | 'control';

/** What a key or a gamepad asks of the arcade's buttons. */
export type Move = Direction | 'press' | 'back';

/** What intents need of the element. */
export interface IntentHost {
  /** Gives the game the keys, and brings all of its board into view. */
  approach(): void;
  /** Hands the store whatever a listener has just set on the element. */
  applySettings(): void;
  /** Offers a move to the arcade's buttons, and returns whether they used it. */
  navigate(move: Move, device: 'keys' | 'gamepad'): boolean;
}

/** Turns a player's keys, taps, swipes and buttons into happenings, whichever device they come from. */
export class Intents {
  readonly #store: Store;
  readonly #host: IntentHost;

  constructor(store: Store, host: IntentHost) {
    this.#store = store;
    this.#host = host;
  }

  /** A steering key, a swipe or a pad. `seat` counts the key sets or the gamepads. */
  steer(direction: Direction, seat = 0): void {
    const { seats } = this.#store.state.driver;
    const player = seats[seat % seats.length];
    if (player === undefined) return;
    const turn = { direction, player };
    this.#store.command(({ tell }) =>
      tell({ type: 'snake-turn', detail: turn }, (isAllowed) => {
        if (isAllowed) this.#ask('turnMade', 'control', turn);
      }),
    );
  }

  /** A card's button, or Enter. Autoplay's begins a person's game. */
  play(press: Press): void {
    if (this.#store.state.driver.kind === 'replay') this.#watch();
    else this.#ask('playPressed', press);
  }

  /** A button that begins a person's game at any time. */
  newGame(press: Press): void {
    this.#ask('newGamePressed', press);
  }

  /** Space, or a gamepad's button: pauses a game in play, and else plays. */
  toggle(press: Press): void {
    const { phase, driver } = this.#store.state;
    if (standingOf(phase) === 'playing') this.#store.command(pause);
    else if (driver.kind === 'autoplay' && phase.name === 'paused') this.#watch();
    else this.play(press);
  }

  /** A tap or a click on the board. */
  tap(): void {
    if (this.#store.state.driver.kind === 'autoplay') this.play('tap');
    else this.toggle('tap');
  }

  /** The play and pause icon. It runs autoplay's game, where a card's button begins a person's. */
  playOrPause(press: Press): void {
    const { phase, driver } = this.#store.state;
    if (driver.kind === 'autoplay' && phase.name !== 'playing') this.#watch();
    else this.toggle(press);
  }

  /** A finger or a mouse button has gone down on the game. */
  touch(): void {
    this.#store.run(({ happen }) => happen('boardTouched'));
  }

  /** Moves among a menu's buttons, or presses one. Returns false if the move is for the game. */
  navigate(move: Move, device: 'keys' | 'gamepad'): boolean {
    return this.#host.navigate(move, device);
  }

  /** Leaves the game on show for a ready one. */
  leave(): void {
    this.#store.command(reset);
  }

  seek(tick: number): void {
    this.#store.command(pause);
    this.#store.command(seek, tick);
  }

  /** Moves a replay on to its next speed. */
  changeRate(): void {
    this.#store.run(({ state: { driver } }) => driver.kind === 'replay' && driver.changeRate());
  }

  toggleMute(): void {
    this.#store.run(({ state, update, tell }) => {
      update({ isMuted: !state.isMuted });
      tell({ type: 'snake-mute', detail: { muted: state.isMuted } });
    });
  }

  /** Plays something that nobody steers, about which the page has no say. */
  #watch(): void {
    const { name } = this.#store.state.phase;
    if (isOutOfSight(this.#store.state)) return;
    this.#host.approach();
    if (name === 'paused') this.#store.command(resume);
    else if (name !== 'playing') this.#store.command(name === 'ready' ? start : restart);
  }

  /** Hands the phase a wish to play, and does what comes of it. */
  #ask(happening: 'playPressed' | 'newGamePressed' | 'turnMade', press: Press, turn?: Turn): void {
    const store = this.#store;
    const { state } = store;
    if (isOutOfSight(state)) return;
    // The game is to be the one that the settings ask for now.
    this.#host.applySettings();
    const willScroll = !!state.sight && !isInClearView(state);
    const gesture = { turn, needsMoment: press === 'tap' || willScroll };
    if (!turn || controlsOf(state).swipes !== 'all') this.#host.approach();
    store.command((change) => {
      const { driver } = state;
      const isUnderWay = state.phase.name === 'playing' || state.phase.name === 'paused';
      const takesOver = driver.kind === 'autoplay' && !!turn && isUnderWay;
      if (takesOver) driver.takeOver();
      else if (driver.kind === 'autoplay') openOwn(change, 'person');

      const before = state.phase;
      change.happen(takesOver ? 'tookOver' : happening, { gesture });
      const { phase } = state;
      const takesTurn =
        phase.name === 'gettingReady'
          ? phase.loss?.player !== turn?.player
          : phase.name === 'playing';
      const asksToStart = phase.name === 'held' && before.name !== 'held';
      // The player reads what the next stage asks before it moves.
      if (asksToStart && state.settings.offersNext && driver === state.own) reset(change);
      else if (asksToStart) this.#askPage(change);
      else if (takesTurn) steer(change, turn);
    });
  }

  #askPage({ state, tell }: Change): void {
    tell({ type: 'snake-before-start', detail: null }, (isAllowed) => {
      // A listener may have set a seed, or begun a game itself.
      this.#host.applySettings();
      if (isAllowed && state.phase.name === 'held') this.#store.command(grantStart);
    });
  }
}

/** Plays the game on show if it is ready, and else the next one. The page starts a game that it runs. */
function grantStart(change: Change): void {
  const { phase, driver } = change.state;
  if (driver.kind === 'attached') change.happen('waitOver');
  else if (standingOf(phase) === 'ready') start(change);
  else restart(change);
}
