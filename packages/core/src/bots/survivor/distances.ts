import { directions } from '../../index.js';
import type { GameView } from '../../types/game.js';
import type { Cell } from '../../types/geometry.js';
import { keyOf, type Marks } from './marks.js';
import { FAR, type Outlook } from './outlook.js';
import { spread } from './search.js';

/** A breadth-first search past the walls alone, which can be carried on. */
interface LongSearch {
  /** The walls and targets that it is for. */
  readonly setting: string;
  /** The steps to each cell found. */
  readonly steps: Map<number, number>;
  readonly queue: MapIterator<[key: number, step: number]>;
}

/** Each is kept while its setting lasts, to save time only. */
export type LongSearches = WeakMap<GameView, LongSearch[]>;

/** Carries a search on, straight through the snakes, until it has found a cell or can go no further. */
function stepsPastWalls(
  game: GameView,
  { steps, queue }: LongSearch,
  goal: number,
): number | undefined {
  const { cols } = game;
  for (let next; !steps.has(goal) && (next = queue.next().value);) {
    const from = { x: next[0] % cols, y: Math.floor(next[0] / cols) };
    for (const move of directions) {
      const cell = game.neighbor(from, move) ?? from;
      const isNew = !steps.has(keyOf(cols, cell)) && game.cellAt(cell.x, cell.y) !== 'wall';
      if (isNew) steps.set(keyOf(cols, cell), next[1] + 1);
    }
  }
  return steps.get(goal);
}

function longSearch({ game, targets }: Outlook, place: number, kept: LongSearches): LongSearch {
  const keys = targets.map((cell) => keyOf(game.cols, cell));
  // A seek can take a game back, but one count of edits always means the same walls.
  const setting = [game.edits, ...keys].join();
  const all = kept.get(game) ?? [];
  kept.set(game, all);
  if (all[place]?.setting !== setting) {
    const steps = new Map(keys.map((key) => [key, 0]));
    // A map's iterator also visits the entries that are added later, which makes it a queue.
    all[place] = { setting, steps, queue: steps.entries() };
  }
  return all[place];
}

/**
 * How far each cell beside the head is from a target. A near target is searched for round the
 * snakes, and a far one round the walls. With no way known, it is `FAR` and more, as the crow flies.
 * The answer holds until `near` is used again.
 */
export function measureDistances(
  outlook: Outlook,
  place: number,
  head: Cell,
  near: Marks,
  kept: LongSearches,
): (cell: Cell) => number {
  const { game, targets } = outlook;
  const { cols, map, maze } = game.options;
  const goal = keyOf(cols, head);
  let isNear = false as boolean;
  const isShutIn = spread(outlook, targets, near, (key) => (isNear ||= key === goal)) > 0;
  const far =
    !isNear && !isShutIn && (map ?? maze ?? game.edits) && longSearch(outlook, place, kept);
  const { x, y } = targets[0] ?? head;
  return (cell) =>
    (far ? stepsPastWalls(game, far, keyOf(cols, cell)) : near.get(keyOf(cols, cell))) ??
    FAR + (cell.x - x) ** 2 + (cell.y - y) ** 2;
}
