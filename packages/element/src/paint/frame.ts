import type { GameView } from '@snake/core';
import type { Effects } from './effects.js';
import type { FoodIndex } from './food-index.js';
import type { Materials } from './materials.js';
import type { SnakeShape } from './snake-shape.js';
import type { Spot } from './spot.js';
import type { Artwork } from './sprites.js';

/** One moment of a game, as it is to be drawn. */
export interface Frame extends Materials {
  readonly artwork: Artwork;
  readonly game: GameView;
  /** How far the snakes have glided through their last move. */
  readonly progress: number;
  readonly shapes: readonly SnakeShape[];
  readonly food: FoodIndex;
  readonly effects: Effects;
  /** The cells that the last tick changed, whose sprites may act that out. */
  readonly fresh: ReadonlySet<Spot>;
}
