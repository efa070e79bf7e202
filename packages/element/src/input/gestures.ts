import type { Direction } from '@snake/core';
import { emit } from '../events.js';
import type { Session } from '../play/session.js';

/** What a player's keys, taps, swipes and buttons mean, whichever device they come from. */
export class Gestures {
  readonly #host: HTMLElement;
  readonly #session: Session;

  constructor(host: HTMLElement, session: Session) {
    this.#host = host;
    this.#session = session;
  }

  /** Space, a click or a tap: pauses a game in play, and else plays. */
  readonly toggle = (): void => {
    const session = this.#session;
    if (session.status === 'playing') session.pause();
    else this.play();
  };

  /** Begins a person's game at any time, unless the page calls it off. */
  readonly begin = (): void => {
    const session = this.#session;
    this.#host.focus({ preventScroll: true });
    if (!session.replay) {
      if (session.automatic.isDemo) {
        session.automatic.isDemo = false;
        session.open();
      }
      const { game } = session;
      if (!emit(this.#host, 'snake-before-start', null)) return;
      // A listener may have set a seed, or begun a game itself.
      session.sync();
      if (session.status === 'playing' && game !== session.game) return;
    }
    if (session.status === 'ready') session.start();
    else session.restart();
  };

  /** A steering key, a swipe or a pad: plays, and turns. */
  steer(direction: Direction, player = 0): void {
    const session = this.#session;
    if (session.replay) return;
    this.play();
    if (session.status === 'playing') session.turn(direction, player);
  }

  /** Starts, resumes or restarts, whichever applies. */
  readonly play = (): void => {
    const session = this.#session;
    const { status, game, endedAt, settings, isWatched } = session;
    // A press that was meant for the last move must not wipe the result.
    const isGuarded = game.result && !isWatched && performance.now() < endedAt + settings.guardMs;
    if (status === 'paused') {
      this.#host.focus({ preventScroll: true });
      session.resume();
    } else if (status !== 'playing' && !isGuarded) this.begin();
  };
}
