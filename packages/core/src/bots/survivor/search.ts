import { directions } from '../../index.js';
import type { Cell } from '../../types/geometry.js';
import { BUDGET, cellOf, keyOf, type Outlook } from './outlook.js';

/** A breadth-first search that can be carried on. */
export interface Search {
  /** The steps to each cell found. */
  readonly steps: Map<number, number>;
  readonly queue: MapIterator<[key: number, step: number]>;
}

export function searchFrom(cells: readonly Cell[]): Search {
  const steps = new Map(cells.map((cell) => [keyOf(cell), 0]));
  // A map's iterator also visits the entries that are added later, which makes it a queue.
  return { steps, queue: steps.entries() };
}

/**
 * Carries a search on round the snakes, and returns how tightly it is shut in: the budget that it had no cells to
 * spend on. That is 0 if it met a goal or is still going.
 */
export function spread(
  { game, freeAfter, bite }: Outlook,
  { steps, queue }: Search,
  isGoal: (key: number, step: number) => boolean,
): number {
  let budget = BUDGET;
  for (const [fromKey, step] of queue) {
    const from = cellOf(fromKey);
    let isDone = false;
    for (const move of directions) {
      const cell = game.neighbor(from, move) ?? from;
      const key = keyOf(cell);
      if (steps.has(key)) continue;
      if (isGoal(key, step)) isDone = true;
      const content = game.cellAt(cell.x, cell.y);
      if (content === 'empty') steps.set(key, step + 1);
      if (content === 'food' && !freeAfter.has(key)) steps.set(key, step + 1 - bite);
    }
    if (isDone || !--budget) return 0;
  }
  return budget;
}
