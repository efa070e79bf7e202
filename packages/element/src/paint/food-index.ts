import type { Cell, Food, GameEvent, GameView } from '@snake/core';
import { spotOf, type Spot } from './spot.js';

/** Finds a game's food by its cell, and where it has slid from. */
export class FoodIndex {
  bySpot = new Map<Spot, Food>();
  /** Where each food that has just slid to a cell beside it came from, by where it is now. */
  readonly slides = new Map<Spot, Cell>();
  /** A game hands out the same list until its food changes. */
  #list: readonly Food[] = [];
  #tick = 0;

  /** Takes the game as it is now. Food slides only if the `events` of its last tick are given. */
  update({ food, tick }: GameView, events?: readonly GameEvent[]): void {
    if (tick !== this.#tick) this.slides.clear();
    if (food !== this.#list) {
      if (events && tick === this.#tick + 1) this.#findSlides(food, events);
      this.bySpot = new Map(food.map((each) => [spotOf(each), each]));
    }
    this.#list = food;
    this.#tick = tick;
  }

  /** A food where it is drawn, `progress` of the way through a move. */
  glide(food: Food, progress: number): Food {
    const { x, y } = this.slides.get(spotOf(food)) ?? food;
    return { ...food, x: x + (food.x - x) * progress, y: y + (food.y - y) * progress };
  }

  /** A food keeps its age as it moves, and so its place in the list. */
  #findSlides(food: readonly Food[], events: readonly GameEvent[]): void {
    const gone = events.flatMap((event) =>
      event.type === 'eat' || event.type === 'expire' ? spotOf(event.cell) : [],
    );
    this.#list
      .filter((from) => !gone.includes(spotOf(from)))
      .forEach((from, index) => {
        const to = food[index];
        if (to?.kind === from.kind && Math.floor(Math.hypot(to.x - from.x, to.y - from.y)) === 1)
          this.slides.set(spotOf(to), from);
      });
  }
}
