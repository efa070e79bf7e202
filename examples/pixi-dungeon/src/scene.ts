import type { Food, GameView } from '@snake/core';
import { Container, Graphics, type Ticker } from 'pixi.js';
import { doorArt, foodArt, middleOf, roomArt } from './art.js';
import { door, isLocked } from './dungeon.js';
import { Serpent } from './serpent.js';

const DOOR_MS = 400;

/** All that PixiJS draws. It only reads the game. */
export class Scene extends Container {
  readonly #door = new Graphics({ context: doorArt, position: middleOf(door) });
  readonly #food = new Container();
  readonly #serpent = new Serpent();
  #shownFood?: readonly Food[];

  constructor(game: GameView) {
    super();
    const room = new Graphics(roomArt(game, door));
    room.cacheAsTexture({ antialias: true });
    this.addChild(room, this.#door, this.#food, this.#serpent);
  }

  draw(game: GameView, { deltaMS }: Ticker): void {
    // `game.food` is the same array until the food changes.
    if (game.food !== this.#shownFood) {
      this.#shownFood = game.food;
      for (const old of this.#food.removeChildren()) old.destroy();
      for (const food of game.food) {
        this.#food.addChild(new Graphics(foodArt[food.kind])).position = middleOf(food);
      }
    }

    const { scale } = this.#door;
    scale.y = isLocked(game) ? 1 : Math.max(0, scale.y - deltaMS / DOOR_MS);

    // Before the first move and after the last, there is nothing to glide through.
    const progress = game.tick === 0 || game.result ? 1 : game.progress;
    for (const snake of game.snakes) this.#serpent.draw(snake, progress);
  }
}
