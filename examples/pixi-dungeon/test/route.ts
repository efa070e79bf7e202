import { directions, type Direction, type GameView } from '@snake/core';
import { isLocked } from '../src/dungeon.js';

/** The first move of a shortest way to what the quest needs next. */
export function nextMove(game: GameView): Direction | undefined {
  const hasKey = game.food.some(({ kind }) => kind === 'key');
  const wanted = hasKey ? 'key' : isLocked(game) ? 'mushroom' : 'gem';
  const { head } = game.snakes[0]!;
  const queue = game.safeMoves().map((first) => ({ first, ...game.neighbor(head, first)! }));

  for (const { first, x, y } of queue) {
    if (game.food.some((food) => food.kind === wanted && food.x === x && food.y === y))
      return first;
    for (const direction of directions) {
      const to = game.neighbor({ x, y }, direction)!;
      const isNew = !queue.some((seen) => seen.x === to.x && seen.y === to.y);
      if (isNew && ['empty', 'food'].includes(game.cellAt(to.x, to.y)))
        queue.push({ first, ...to });
    }
  }
  return undefined;
}
