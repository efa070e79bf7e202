import type { Cell, Food, GameEvent, GameView } from '@snake/core';
import { spotOf, type Spot } from './spot.js';

/** Where each food that has slid to a cell beside it came from, by where it is now. */
export type Slides = ReadonlyMap<Spot, Cell>;

/** Compares the food before and after a tick. It keeps its age as it moves, and so its place in the list. */
export function findSlides(
  before: readonly Food[],
  game: GameView,
  events: readonly GameEvent[],
): Slides {
  const gone = events.flatMap((event) =>
    event.type === 'eat' || event.type === 'expire' ? spotOf(event.cell) : [],
  );
  const slides = new Map<Spot, Cell>();
  before
    .filter((food) => !gone.includes(spotOf(food)))
    .forEach((from, index) => {
      const to = game.food[index];
      if (to?.kind === from.kind && Math.floor(Math.hypot(to.x - from.x, to.y - from.y)) === 1)
        slides.set(spotOf(to), from);
    });
  return slides;
}

/** A food where it is drawn, `progress` of the way through a move. */
export function slide(food: Food, slides: Slides, progress: number): Food {
  const { x, y } = slides.get(spotOf(food)) ?? food;
  return { ...food, x: x + (food.x - x) * progress, y: y + (food.y - y) * progress };
}
