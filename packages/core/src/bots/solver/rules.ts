import type { GameView } from '../../types/game.js';

function hasWalls(game: GameView): boolean {
  const { cols, rows, options, edits } = game;
  if (!options.map && !options.maze && !edits) return false;
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) if (game.cellAt(x, y) === 'wall') return true;
  }
  return false;
}

/** The first option that the solver's proof does not cover, and what the proof needs of it. */
export function findObstacle(game: GameView): [field: string, need: string] | undefined {
  const { cols, rows, options } = game;
  const { players, food, foodKinds, solidTail, starveAfter = Infinity, length, start } = options;
  const { modes = [] } = options;
  const names = modes.map(({ name }) => `"${name}"`).join(', ');
  const isUpright = start.some(({ direction }) => direction === 'up' || direction === 'down');
  const obstacles: [found: boolean, field: string, need: string][] = [
    [modes.length > 0, 'modes', `a game with no modes, and this has ${names}`],
    [players > 1, 'players', 'one snake alone'],
    [Math.min(cols, rows) < 4, cols < 4 ? 'cols' : 'rows', 'a board of at least 4x4'],
    [game.portals.length > 0, 'map', 'a board with no portals'],
    [hasWalls(game), options.maze ? 'maze' : 'map', 'a board with no walls'],
    [food === 0, 'food', 'at least one food'],
    [
      foodKinds.some(({ grow, deadly, lifetime }) => grow !== 1 || deadly || lifetime),
      'foodKinds',
      'food that grows the snake by 1, is not deadly and does not expire',
    ],
    [
      starveAfter < 2 * cols * rows,
      'starveAfter',
      `a starveAfter of at least ${2 * cols * rows} ticks on this board`,
    ],
    [
      solidTail && (cols * rows) % 2 === 1,
      'solidTail',
      'an even number of cells with solidTail, or the last two foods are a matter of luck',
    ],
    [
      solidTail && length >= (isUpright ? rows : cols),
      'length',
      'a starting snake that does not cut the board in two, with solidTail',
    ],
  ];
  for (const [found, field, need] of obstacles)
    if (found) return [field, `The solver needs ${need}.`];
  return undefined;
}

/** Why `createSolver` cannot be sure to win a game under these rules, or `undefined` if it can. */
export const whyUnsolvable = (game: GameView): string | undefined => findObstacle(game)?.[1];
