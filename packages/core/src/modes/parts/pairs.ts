import type { Cell, GameEvent, ModeContext } from '../../index.js';
import { isSame, mealsIn, ordinaryFood, snakeOf } from '../../mode-kit/index.js';
import { showsFood } from './cells.js';

type Context = ModeContext<undefined, never>;

/** Gives a food that has no partner one, on the cell that `find` returns. */
export function completePair(context: Context, find: (context: Context) => Cell | undefined): void {
  const food = ordinaryFood(context.game);
  if (food.length % 2)
    context.edit({ type: 'add-food', kind: food.at(-1)?.kind, cell: find(context) });
}

/** Takes away each food that a head has gone into, and emits `warp`. */
export function closeEntrances({ game, edit, emit }: Context, events: readonly GameEvent[]): void {
  for (const { player, cell: to } of mealsIn(game, events)) {
    const { previousHead, direction } = snakeOf(game, player);
    const from = game.neighbor(previousHead, direction);
    if (!from || isSame(from, to)) continue;
    if (showsFood(game, from)) edit({ type: 'remove-food', cell: from });
    emit('warp', { player, from, to });
  }
}
