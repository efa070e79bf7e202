import { defineMode } from '../index.js';
import { bitesIn, swerveAfterBite } from '../mode-kit/index.js';
import { flip1 } from './earlier/flip.js';
import { isSnack } from './parts/servings.js';
import { turnRound } from './parts/turn-round.js';

/** A bite swaps head and tail. Emits `flip` with the `player` and the `cell` of its new head. */
export const flip = defineMode({
  name: 'flip',
  version: 2,
  // Other modes keep their dangers away from the new head.
  priority: -1,
  steer: swerveAfterBite,
  afterTick(context, events) {
    for (const bite of bitesIn(events)) {
      if (!isSnack(context.game, bite)) turnRound(context, bite.player, { mercy: false });
    }
  },
  earlier: [flip1],
});
