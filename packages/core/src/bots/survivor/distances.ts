import { directions } from '../../index.js';
import type { GameView } from '../../types/game.js';
import type { Cell } from '../../types/geometry.js';
import { cellOf, FAR, keyOf, type Outlook } from './outlook.js';
import { searchFrom, spread, type Search } from './search.js';

/** Searches past the walls alone. Each is kept while its walls and targets last, to save time only. */
export type LongSearches = WeakMap<
  GameView,
  { readonly setting: string; readonly search: Search }[]
>;

/** Carries a search on, straight through the snakes, until it has found a cell or can go no further. */
function stepsPastWalls(
  game: GameView,
  { steps, queue }: Search,
  goal: number,
): number | undefined {
  for (let next; !steps.has(goal) && (next = queue.next().value);) {
    const from = cellOf(next[0]);
    for (const move of directions) {
      const cell = game.neighbor(from, move) ?? from;
      const isNew = !steps.has(keyOf(cell)) && game.cellAt(cell.x, cell.y) !== 'wall';
      if (isNew) steps.set(keyOf(cell), next[1] + 1);
    }
  }
  return steps.get(goal);
}

function longSearch({ game, targets }: Outlook, player: number, kept: LongSearches): Search {
  // A seek can take a game back, but one count of edits always means the same walls.
  const setting = [game.edits, ...targets.map(keyOf)].join();
  const all = kept.get(game) ?? [];
  kept.set(game, all);
  if (all[player]?.setting !== setting) all[player] = { setting, search: searchFrom(targets) };
  return all[player].search;
}

/**
 * How far each cell beside the head is from a target. A near target is searched for round the
 * snakes, and a far one round the walls. With no way known, it is `FAR` and more, as the crow flies.
 */
export function measureDistances(
  outlook: Outlook,
  player: number,
  head: Cell,
  kept: LongSearches,
): (cell: Cell) => number {
  const { game, targets } = outlook;
  const near = searchFrom(targets);
  let isNear = false as boolean;
  const isShutIn = spread(outlook, near, (key) => (isNear ||= key === keyOf(head))) > 0;
  const mayHaveWalls = game.options.map ?? game.options.maze ?? game.edits;
  const far = !isNear && !isShutIn && mayHaveWalls && longSearch(outlook, player, kept);
  const { x, y } = targets[0] ?? head;
  return (cell) =>
    (far ? stepsPastWalls(game, far, keyOf(cell)) : near.steps.get(keyOf(cell))) ??
    FAR + (cell.x - x) ** 2 + (cell.y - y) ** 2;
}
