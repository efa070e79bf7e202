import type { Cell, Food } from '@snake/core';
import { ageOf, type Burst } from './burst.js';
import type { Changes } from './changes.js';
import { steps } from './pen.js';
import { spotOf, type Spot } from './spot.js';

interface Bite extends Food {
  readonly tick: number;
  readonly player: number;
}

/** The bites and crashes that are still showing. */
export class Effects {
  /** The food eaten on the last tick, which stays in sight until the head is over it. */
  readonly bites = new Map<Spot, Bite>();
  bursts: readonly Burst[] = [];
  readonly #changes: Changes;

  constructor(changes: Changes) {
    this.#changes = changes;
  }

  bite(bite: Bite, color: Burst['color']): void {
    this.bites.set(spotOf(bite), bite);
    const delay = Math.min(this.#changes.game.tickMs / 2, 100);
    this.#burst(bite, color, performance.now() + delay);
  }

  crash(player: number, cell: Cell): void {
    const figure = this.#changes.figures[player];
    if (!figure) return;
    const { head, direction } = figure.snake;
    const { dx, dy } = steps[direction];
    const now = performance.now();
    // A snake that was killed where it lay ran into nothing.
    const ahead = spotOf(cell) === spotOf(head) ? 0 : 0.5;
    if (ahead) figure.crashedAt = now;
    this.#burst({ x: head.x + dx * ahead, y: head.y + dy * ahead }, 'bonus', now);
  }

  /** Drops what is over. A bite is over with its tick, and a rollback may have taken it back. */
  expire(now: number): void {
    const { game, stale } = this.#changes;
    for (const [spot, { tick, player }] of this.bites) {
      const eater = game.snakes[player];
      if (tick === game.tick && eater && spotOf(eater.head) === spot) continue;
      this.bites.delete(spot);
      stale.add(spot);
    }
    if (this.bursts.length) this.bursts = this.bursts.filter(({ start }) => ageOf(start, now) < 1);
  }

  #burst({ x, y }: Cell, color: Burst['color'], start: number): void {
    // After a rollback, the same bite or crash may be told again.
    const isShowing = (burst: Burst) =>
      burst.x === x && burst.y === y && ageOf(burst.start, start) < 1;
    if (this.bursts.some(isShowing)) return;
    // Ticks that are stepped with no frame between them must not pile bursts up.
    this.bursts = [...this.bursts.slice(-7), { x, y, color, start }];
  }
}
