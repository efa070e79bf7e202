import { defineMode, type Cell, type ModeContext } from '../index.js';
import {
  isBare,
  isInTheOpen,
  isSame,
  nearestCell,
  needs,
  ordinaryFood,
  swerveAfterBite,
} from '../mode-kit/index.js';
import { warp1 } from './earlier/warp.js';
import { showsFood } from './parts/cells.js';
import { closeEntrances, completePair } from './parts/pairs.js';

/** A head may come out of a food heading any way, so it needs room all round. */
function partnerCell({ game, freeCell }: ModeContext<undefined, never>): Cell | undefined {
  const drawn = freeCell();
  return (
    drawn &&
    (nearestCell(game, drawn, (cell) => isBare(game, cell) && isInTheOpen(game, cell)) ?? drawn)
  );
}

/**
 * Food comes in pairs: the first two of `ordinaryFood(game)`, the next two, and so on. A head goes
 * into one and comes out of the other. Emits `warp` with the `player`, `from` and `to`.
 */
export const warp = defineMode({
  name: 'warp',
  version: 2,
  // The way in is found from the snake's last move, which `flip` would hide.
  priority: -2,
  refuses: needs({ without: ['crates', 'keys', 'shields'] }),
  setup: (context) => completePair(context, partnerCell),
  steer: swerveAfterBite,
  judge({ game }, { to, reason }) {
    if (reason || !showsFood(game, to)) return undefined;
    const food = ordinaryFood(game);
    const exit = food[food.findIndex((entrance) => isSame(entrance, to)) ^ 1];
    return exit && { to: exit };
  },
  afterTick(context, events) {
    closeEntrances(context, events);
    completePair(context, partnerCell);
  },
  earlier: [warp1],
});
