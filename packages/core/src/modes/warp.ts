import { defineMode, type ModeContext } from '../index.js';
import {
  fairCell,
  isSame,
  mealsIn,
  needs,
  ordinaryFood,
  snakeOf,
  swerveAfterBite,
} from '../mode-kit/index.js';

function completePair(context: ModeContext<undefined, never>): void {
  const food = ordinaryFood(context.game);
  if (food.length % 2 === 0) return;
  context.edit({ type: 'add-food', kind: food.at(-1)?.kind, cell: fairCell(context) });
}

/**
 * Food comes in pairs: the first two of `ordinaryFood(game)`, the next two, and so on. A head goes
 * into one and comes out of the other. Emits `warp` with the `player`, `from` and `to`.
 */
export const warp = defineMode({
  name: 'warp',
  version: 1,
  // The way in is found from the snake's last move, which `flip` would hide.
  priority: -2,
  refuses: needs({ without: ['crates', 'keys', 'shields'] }),
  setup: completePair,
  steer: swerveAfterBite,
  judge({ game }, { to, reason }) {
    if (reason || game.cellAt(to.x, to.y) !== 'food') return undefined;
    const food = ordinaryFood(game);
    const exit = food[food.findIndex((entrance) => isSame(entrance, to)) ^ 1];
    return exit && { to: exit };
  },
  afterTick(context, events) {
    const { game, edit, emit } = context;
    for (const { player, cell: to } of mealsIn(game, events)) {
      const { previousHead, direction } = snakeOf(game, player);
      const from = game.neighbor(previousHead, direction);
      if (!from || isSame(from, to)) continue;
      if (game.cellAt(from.x, from.y) === 'food') edit({ type: 'remove-food', cell: from });
      emit('warp', { player, from, to });
    }
    completePair(context);
  },
});
