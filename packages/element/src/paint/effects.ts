import type { Cell, GameEvent, GameView } from '@snake/core';
import { steps } from './pen.js';
import { spotOf } from './spot.js';

const EFFECT_MS = 400;

/** Ticks that are stepped with no frame between them must not pile effects up. */
const MOST_EFFECTS = 32;

/** A bite, a crash or a mode's emission, while it is acted out. */
export interface Effect {
  readonly event: GameEvent;
  /** When it starts, by `performance.now()`. */
  start: number;
  /** How far through its life it was on the last frame, from 0 to 1. */
  age: number;
  /** Where crumbs fly out from. */
  burst?: Cell;
  /** The place in `game.snakes` of a snake that has run into something. */
  crashed?: number;
}

/** Acts out events. It holds nothing of the game, so it plays on through a jump. */
export class Effects {
  playing: readonly Effect[] = [];
  /** The events that were told last. */
  #latest: readonly GameEvent[] = [];

  add(events: readonly GameEvent[], game: GameView): void {
    this.#latest = events;
    this.age();
    for (const event of events) {
      const effect: Effect = { event, start: performance.now(), age: 0 };
      if (event.type === 'eat') {
        effect.burst = event.cell;
        effect.start += Math.min(game.tickMs / 2, 100);
      } else if (event.type === 'die') {
        const snake = game.snakes[event.player];
        if (!snake) continue;
        const { x, y } = snake.head;
        const { dx, dy } = steps[snake.direction];
        // A snake that was killed where it lay ran into nothing.
        const ahead = spotOf(event.cell) === spotOf(snake.head) ? 0 : 0.5;
        effect.burst = { x: x + dx * ahead, y: y + dy * ahead };
        if (ahead) effect.crashed = event.player;
      } else if (event.type !== 'mode') continue;
      // After a rollback, the same event may be told again.
      if (this.playing.every((each) => JSON.stringify(each.event) !== JSON.stringify(event)))
        this.playing = [...this.playing, effect].slice(-MOST_EFFECTS);
    }
  }

  /** Ages the effects to the present, and drops those that are over. */
  age(): void {
    this.playing = this.playing.filter((effect) => {
      effect.age = Math.max((performance.now() - effect.start) / EFFECT_MS, 0);
      return effect.age < 1;
    });
  }

  /** The events of a game's last tick, if they were told. */
  eventsOf(game: GameView): GameEvent[] {
    return this.#latest.filter(({ tick }) => tick === game.tick);
  }
}
