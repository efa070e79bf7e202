import type { Cell, GameView } from '@snake/core';
import { spotOf, type Spot } from './spot.js';

/** Remembers the walls and tiles that the canvas shows, and marks the cells where a game's differ. */
export class Ground {
  readonly walls = new Set<Spot>();
  readonly tiles = new Map<Spot, string>();
  /** The names of the game's tiles, and of those that are solid. */
  readonly names: string[] = [];
  readonly solid = new Set<string | undefined>();
  readonly #stale: Set<Spot>;

  constructor({ options }: GameView, stale: Set<Spot>) {
    this.#stale = stale;
    for (const { tiles = {} } of options.modes ?? [])
      for (const [name, { solid }] of Object.entries(tiles)) {
        this.names.push(name);
        if (solid) this.solid.add(name);
      }
  }

  /** Returns whether the cell has changed in a way that `game.edits` counts. */
  compare(game: GameView, cell: Cell): boolean {
    const { walls, tiles, solid } = this;
    const spot = spotOf(cell);
    const before = tiles.get(spot);
    const tile = this.names.length ? game.tileAt(cell.x, cell.y) : undefined;
    const isWall = game.cellAt(cell.x, cell.y) === 'wall' && !solid.has(tile);
    const isNewWall = isWall !== walls.has(spot);
    if (tile === before && !isNewWall) return false;
    walls[isWall ? 'add' : 'delete'](spot);
    if (tile === undefined) tiles.delete(spot);
    else tiles.set(spot, tile);
    this.#stale.add(spot);
    return isNewWall || solid.has(tile) || solid.has(before);
  }

  compareAll(game: GameView): void {
    const { cols, rows } = game;
    for (let y = 0; y < rows; y++) for (let x = 0; x < cols; x++) this.compare(game, { x, y });
  }
}
