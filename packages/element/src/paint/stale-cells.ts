import type { Cell, Edit, GameView } from '@snake/core';
import { SnakeShape } from './snake-shape.js';
import { spotOf, type Spot } from './spot.js';
import type { Artwork } from './sprites.js';

/** The cells of one game that need repainting. At first, that is every cell with something in it. */
export class StaleCells {
  /** Whoever paints them empties it. */
  readonly spots = new Set<Spot>();
  readonly shapes: readonly SnakeShape[];
  readonly #game: GameView;

  constructor(game: GameView) {
    this.#game = game;
    this.shapes = game.snakes.map(
      (snake, place) => new SnakeShape(snake, place, game.options, this.spots),
    );
    this.#markWhere((x, y) => game.cellAt(x, y) !== 'empty');
    this.markSprites();
  }

  ticked(): void {
    const game = this.#game;
    for (const shape of this.shapes) shape.follow(shape.hasMoved);
    this.mark(game.changedCells);
  }

  edited(edit: Edit): void {
    for (const shape of this.shapes) shape.follow(false);
    if ('cell' in edit && edit.cell) this.mark([edit.cell]);
    if ('from' in edit) this.mark([edit.from, edit.to]);
  }

  mark(cells: readonly Cell[]): void {
    for (const cell of cells) this.spots.add(spotOf(cell));
  }

  /** Marks the food and the tiles, which are what `sprites` can stand for. */
  markSprites(): void {
    const game = this.#game;
    this.mark(game.food);
    if (game.options.modes) this.#markWhere((x, y) => game.tileAt(x, y) !== undefined);
  }

  /** Asks the looks which segments are hollow now. That is the one walk of a whole body on a tick. */
  markHollows({ looks }: Artwork): void {
    const game = this.#game;
    const askers = looks.flatMap(({ mode = '', isHollow }) =>
      isHollow ? { isHollow, view: { game, state: game.modeState(mode) } } : [],
    );
    if (!askers.length) return;
    this.shapes.forEach((shape, snake) =>
      shape.findHollows((index) =>
        askers.some(({ isHollow, view }) => isHollow(view, snake, index)),
      ),
    );
  }

  /** Marks the cells that lie within `reach` of a point. */
  markAround(centre: Cell, reach: number): void {
    const { cols, rows } = this.#game;
    const first = (at: number) => Math.max(Math.floor(at + 0.501 - reach), 0);
    for (let y = first(centre.y); y < rows && y < centre.y + 0.499 + reach; y++)
      for (let x = first(centre.x); x < cols && x < centre.x + 0.499 + reach; x++)
        this.spots.add(spotOf({ x, y }));
  }

  #markWhere(test: (x: number, y: number) => boolean): void {
    const { cols, rows } = this.#game;
    for (let y = 0; y < rows; y++)
      for (let x = 0; x < cols; x++) if (test(x, y)) this.spots.add(spotOf({ x, y }));
  }
}
