import type { Direction } from '@snake/core';
import type { DriverView } from '../drivers/driver.js';
import type { Surroundings } from './change.js';
import { isOutOfSight } from './pausing.js';
import { driverOf, type Turn } from './state.js';
import type { Store } from './store.js';
import type { Gesture } from './transitions/status.js';

/** What a player's keys, taps, swipes and buttons mean, whichever device they come from. */
export class Intents {
  readonly #store: Store;
  readonly #surroundings: Surroundings;

  constructor(store: Store, surroundings: Surroundings) {
    this.#store = store;
    this.#surroundings = surroundings;
  }

  get #driver(): DriverView {
    return driverOf(this.#store.state);
  }

  /** A steering key, a swipe or a pad. `seat` counts the key sets or the gamepads. */
  steer(direction: Direction, seat = 0): void {
    const { seats } = this.#driver;
    const player = seats[seat % seats.length];
    if (player === undefined) return;
    const turn = { direction, player };
    if (this.#surroundings.dispatch({ type: 'snake-turn', detail: turn }))
      this.#play('control', turn);
  }

  /** A screen's button, or Enter. */
  confirm(gesture: Gesture): void {
    if (this.#driver.screen === 'invitation') this.begin(gesture);
    else this.#play(gesture);
  }

  /** Space, or a gamepad's button: pauses a game in play, and else plays. */
  toggle(gesture: Gesture): void {
    if (this.#driver.status === 'playing') this.#store.send('paused');
    else this.#play(gesture);
  }

  /** A tap or click on the board. */
  tap(): void {
    if (this.#driver.screen === 'invitation') this.begin('tap');
    else this.toggle('tap');
  }

  /** The play and pause icon. It runs autoplay's game, where a screen's button begins a person's. */
  playOrPause(gesture: Gesture): void {
    const { allows, status } = this.#driver;
    if (allows.steering || status === 'playing' || status === 'paused') this.toggle(gesture);
    else this.#watch(gesture);
  }

  /** Begins a person's game at any time, unless the page holds it back. */
  begin(gesture: Gesture, turn?: Turn): void {
    const store = this.#store;
    const { dispatch, approach, catchUp } = this.#surroundings;
    if (isOutOfSight(store.state)) return;
    store.send('requested', turn);
    approach();
    // The page is already fetching what it needs for this game.
    if (store.state.request?.isHeld) return;
    const isAllowed = dispatch({ type: 'snake-before-start', detail: null });
    // A listener may have set a seed, or begun a game itself.
    catchUp();
    if (!isAllowed) store.send('held');
    else if (store.state.request) store.send('begun', gesture);
  }

  /** Moves among a menu's buttons, or presses one. Returns false if the move is for the game. */
  navigate(move: Direction | 'press', device: 'keys' | 'gamepad'): boolean {
    return this.#surroundings.navigate(move, device);
  }

  /** Leaves the game on show for a ready one. */
  leave(): void {
    this.#store.send('abandoned');
  }

  seek(tick: number): void {
    this.#store.send('paused');
    this.#store.send('sought', tick);
  }

  toggleMute(): void {
    this.#store.send('muteToggled');
  }

  /** Plays something that nobody steers, about which the page has no say. */
  #watch(gesture: Gesture): void {
    this.#surroundings.approach();
    this.#store.send('begun', gesture);
  }

  /** Starts, resumes or restarts, whichever applies, and then takes a turn. */
  #play(gesture: Gesture, turn?: Turn): void {
    const store = this.#store;
    const { approach, now } = this.#surroundings;
    const { status, allows } = this.#driver;
    const { any, steering } = store.state.deafUntil;
    if (isOutOfSight(store.state)) return;

    if (status === 'paused' || status === 'playing') {
      if (!allows.control) return;
      if (status === 'paused' || (turn && !allows.steering)) approach();
      store.send('resumed', gesture);
      if (turn && this.#driver.seats.includes(turn.player)) store.send('steered', turn);
    } else if (!allows.newGame) {
      if (allows.control) this.#watch(gesture);
    } else if (status === 'ready' || now() >= (turn ? steering : any)) this.begin(gesture, turn);
    else if (turn) store.send('oversteered');
  }
}
