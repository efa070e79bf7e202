import { defineMode } from '../index.js';
import { isSame, needs, rotate } from '../mode-kit/index.js';
import { gates1 } from './earlier/gates.js';
import { besideFood } from './parts/cells.js';
import { buildGate, isAcross } from './parts/gate.js';
import { runwaysIn } from './parts/respawns.js';
import { servings, settleServing } from './parts/servings.js';

/**
 * Every second food lies in a gate, which then stays. A snake can enter and leave a gate only
 * along the axis in its tile's name. Emits `build` with its `cell`.
 */
export const gates = defineMode({
  name: 'gates',
  version: 2,
  tiles: { 'gate-horizontal': {}, 'gate-vertical': {} },
  refuses: needs({ side: 6 }),
  state: () => ({ meals: 0 }),
  judge({ game }, { from, to, direction }) {
    // A head that jumps into a gate passes no post on its way in.
    const hitsPost = isAcross(game, to, direction) && isSame(to, game.neighbor(from, direction));
    return hitsPost || isAcross(game, from, direction) ? { die: 'gate' } : undefined;
  },
  afterTick(context, events) {
    for (const cell of runwaysIn(context.game, events)) {
      if (isAcross(context.game, cell, cell.direction))
        context.edit({ type: 'set-tile', cell, tile: null });
    }
    for (const food of servings(context.game, events)) {
      if (context.state.meals++ % 2) continue;
      const isHorizontal = !context.random(2);
      const cell = settleServing(context, food);
      if (cell) buildGate(context, cell, isHorizontal);
    }
  },
  // The cells at the two ends of each gate that holds food.
  goals: ({ game }) => besideFood(game, (food, side) => isAcross(game, food, rotate(side, 1))),
  earlier: [gates1],
});
