// How a game begins, where that is more than its map shows.
import { createGame, type Cell, type ResolvedOptions } from '@snake/core';
import type { Flaw } from './flaw.js';
import { colsIn, FLOOR, headFacing, signAt, WALL, type Grid } from './grid.js';

export interface Start {
  /** The walls and heads that the rules add to the map, such as a maze's. */
  readonly added: Grid;
  /** A head that does not survive its first move. */
  readonly flaw?: Flaw;
}

const advice = 'The snake at the mark would crash on its first move. Move its head, or turn it.';

/** Gives nothing for a game on another board, as when the map is refused. */
export function startOf(grid: Grid, options: ResolvedOptions): Start | undefined {
  if (options.cols !== colsIn(grid) || options.rows !== grid.length) return undefined;
  // Modes change the board as they please, and by chance.
  const game = createGame({ ...options, modes: [] });
  const heads = game.snakes.map(({ head, direction }) => ({ ...head, direction }));

  function inGame({ x, y }: Cell): string {
    const head = heads.find((each) => each.x === x && each.y === y);
    return head ? headFacing(head.direction) : game.cellAt(x, y) === 'wall' ? WALL : FLOOR;
  }
  const added = grid.map((row, y) =>
    row.map((_, x) => (signAt(grid, { x, y }) === FLOOR ? inGame({ x, y }) : FLOOR)),
  );

  const [cell] = game
    .step()
    .flatMap((event) =>
      event.type === 'die' || event.type === 'respawn' ? (heads[event.player] ?? []) : [],
    );
  return { added, flaw: cell && { cell, advice } };
}
