import type { Direction } from '@snake/core';
import { emit } from '../events.js';
import type { Session } from '../play/session.js';

type Turn = [direction: Direction, player: number];

/** A page is long from this many screens on. A shorter one only has margins to scroll to. */
const LONG_PAGE = 1.1;

/** What a player's keys, taps, swipes and buttons mean, whichever device they come from. */
export class Gestures {
  readonly #host: HTMLElement;
  readonly #session: Session;
  /** The turn that asked for a game, which the page may be holding back. */
  #openingTurn?: Turn;

  constructor(host: HTMLElement, session: Session) {
    this.#host = host;
    this.#session = session;
    host.addEventListener('snake-start', () => {
      if (this.#openingTurn) session.turn(...this.#openingTurn);
      this.#openingTurn = undefined;
    });
  }

  /**
   * Whether touches steer, or scroll the page. A game that began by itself on a long page has to be
   * given focus first, so that it does not trap a reader who scrolls past.
   */
  get isSteering(): boolean {
    const { status, isWatched, settings } = this.#session;
    if (status !== 'playing' || isWatched) return false;
    return (
      !settings.autostart ||
      this.#host.matches(':focus-within') ||
      document.documentElement.scrollHeight < LONG_PAGE * innerHeight
    );
  }

  /** A screen's button, or Enter. */
  confirm(): void {
    if (this.#session.automatic.isDemo && !this.#session.replay) this.begin();
    else this.play();
  }

  /** The play and pause icon. It runs autoplay's game, where a screen's button begins a person's. */
  playOrPause(): void {
    const { automatic, status } = this.#session;
    if (!automatic.isDemo || status === 'playing' || status === 'paused') this.toggle();
    else {
      this.#approach();
      this.#start();
    }
  }

  /** Space, a click or a tap: pauses a game in play, and else plays. */
  toggle(): void {
    if (this.#session.status === 'playing') this.#session.pause();
    else this.play();
  }

  /** A steering key, a swipe or a pad. */
  steer(direction: Direction, player = 0): void {
    if (!this.#session.replay) this.play([direction, player]);
  }

  /** Starts, resumes or restarts, whichever applies, and then takes a turn. */
  play(turn?: Turn): void {
    const session = this.#session;
    const { status, game, endedAt, settings, isWatched } = session;
    if (status === 'paused' || (turn && isWatched)) this.#approach();
    if (status === 'paused') session.resume();
    if (status === 'paused' || status === 'playing') {
      if (turn) session.turn(...turn);
    } else if (!game.result || isWatched || performance.now() >= endedAt + settings.guardMs) {
      // The guard keeps a press that was meant for the last move from wiping the result.
      this.begin(turn);
    }
  }

  /** Begins a person's game at any time, unless the page holds it back. */
  begin(turn?: Turn): void {
    const session = this.#session;
    this.#approach();
    if (!session.replay) {
      if (session.automatic.isDemo) {
        session.automatic.isDemo = false;
        session.open();
      }
      const { game } = session;
      this.#openingTurn = turn;
      if (!emit(this.#host, 'snake-before-start', null)) return;
      // A listener may have set a seed, or begun a game itself.
      session.sync();
      if (session.status === 'playing' && game !== session.game) return;
    }
    this.#start();
  }

  /** Gives the board the keys, and leaves the page where it is. */
  focus(): void {
    this.#host.focus({ preventScroll: true });
  }

  /** Gives the board the keys, and brings all of it into view before the snake moves. */
  #approach(): void {
    this.focus();
    this.#host.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  }

  #start(): void {
    const session = this.#session;
    if (session.status === 'ready') session.start();
    else session.restart();
  }
}
