import type { GameView } from '@snake/core';
import type { Appearance } from './appearance.js';
import type { Effects } from './effects.js';
import type { FoodIndex } from './food-index.js';
import type { Materials } from './materials.js';
import { SnakeShape } from './snake-shape.js';
import { spotOf, type Spot } from './spot.js';
import type { Artwork } from './sprites.js';
import { StaleCells } from './stale-cells.js';

/** A game in its look, with what is being acted out. It outlasts a jump. */
export interface Subject {
  game: GameView;
  appearance: Appearance;
  artwork: Artwork;
  readonly effects: Effects;
  readonly food: FoodIndex;
}

/** All that a frame is drawn from. It follows one copy of a game, from one jump to the next. */
export interface Scene extends Subject, Materials {
  readonly stale: StaleCells;
  readonly shapes: readonly SnakeShape[];
  /** How far the snakes have glided through their last move. */
  progress: number;
  /** The cells that the last tick changed, whose sprites may act that out. */
  fresh?: ReadonlySet<Spot>;
}

/** In a new scene, every cell with something in it is stale. */
export function createScene(subject: Subject, materials: Materials): Scene {
  const { game } = subject;
  const { options } = game;
  const stale = new StaleCells(game);
  const shapes = game.snakes.map((snake, place) => new SnakeShape(snake, place, options, stale));
  stale.markWhere((x, y) => game.cellAt(x, y) !== 'empty' || (options.modes && game.tileAt(x, y)));
  for (const { loss } of subject.effects.playing) loss?.remains.forEach(stale.mark);
  return { ...subject, ...materials, stale, shapes, progress: 1 };
}

/** Works out, once for each change of the game, what all the frames until the next have in common. */
export function catchUp(scene: Scene): void {
  const { game, artwork, stale } = scene;
  const events = scene.effects.eventsOf(game);
  // Only a mode's changes to cells are acted out.
  const actsOut = scene.appearance.smooth && game.options.modes;
  scene.food.update(game, actsOut ? events : undefined);
  if (actsOut) scene.fresh = new Set(game.changedCells.map(spotOf));
  for (const food of game.food) if (food.expiresAt) stale.mark(food);

  const askers = artwork.looks.flatMap(({ mode = '', isHollow }) =>
    isHollow ? { isHollow, view: { game, state: game.modeState(mode) } } : [],
  );
  scene.shapes.forEach((shape, place) => {
    // Only player 1 wears the page's sprites.
    if (!shape.livery) shape.outfit = artwork;
    shape.bite = undefined;
    // A rollback may have taken a meal back.
    for (const event of events)
      if (
        event.type === 'eat' &&
        event.player === place &&
        spotOf(event.cell) === spotOf(shape.snake.head)
      )
        shape.bite ??= event.kind;
    // This is the one walk of a whole body on a tick.
    if (askers.length)
      shape.findHollows((index) =>
        askers.some(({ isHollow, view }) => isHollow(view, place, index)),
      );
  });
}
