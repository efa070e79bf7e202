import { directions } from '../../index.js';
import type { Cell, Direction } from '../../types/geometry.js';
import { keyOf, type Marks } from './marks.js';
import { BUDGET, type Outlook } from './outlook.js';

/**
 * Searches breadth first round the snakes, and leaves in `steps` how far each cell found is from the
 * nearest start. Returns how tightly the search is shut in: the budget that it had no cells to spend
 * on. That is 0 if it met a goal or is still going.
 */
export function spread(
  { game, freeAfter, bite }: Outlook,
  starts: readonly Cell[],
  steps: Marks,
  isGoal: (key: number, step: number, found: number) => boolean,
): number {
  const { cols, rows } = game;
  const hasPortals = game.portals.length > 0;
  const queue = [...new Set(starts.map((cell) => keyOf(cols, cell)))];
  steps.clear(game);
  for (const key of queue) steps.set(key, 0);

  let budget = BUDGET;
  for (const from of queue) {
    const step = steps.get(from) as number;
    const fromY = (from / cols) | 0;
    const fromX = from - fromY * cols;
    let isDone = false;
    for (let way = 0; way < 4; way++) {
      let x = fromX + (way & 1 ? 2 - way : 0);
      let y = fromY + (way & 1 ? 0 : way - 1);
      // Most moves land on the next cell, which is far quicker to work out than to ask.
      if (
        x < 0 ||
        y < 0 ||
        x === cols ||
        y === rows ||
        (hasPortals && game.cellAt(x, y) === 'portal')
      ) {
        const landing = game.neighbor({ x: fromX, y: fromY }, directions[way] as Direction);
        if (!landing) continue;
        ({ x, y } = landing);
      }
      const key = y * cols + x;
      if (steps.has(key)) continue;
      if (isGoal(key, step, queue.length)) isDone = true;
      const content = game.cellAt(x, y);
      if (content === 'empty' || (content === 'food' && !freeAfter.has(key))) {
        steps.set(key, step + 1 - (content === 'food' ? bite : 0));
        queue.push(key);
      }
    }
    if (isDone || !--budget) return 0;
  }
  return budget;
}
