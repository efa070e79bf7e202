import { defineMode, type Cell } from '../index.js';
import { arrows1 } from './earlier/arrows.js';
import { followArrows, leaveArrows, liftArrow } from './parts/arrow.js';
import { runwaysIn } from './parts/respawns.js';

/**
 * A turn leaves an arrow, which turns the next head that crosses it, unless that would be a crash.
 * Only the newest arrows stay. Emits `turn` with the `player` and the `cell` when one turns a head.
 */
export const arrows = defineMode({
  name: 'arrows',
  version: 2,
  // It reads each snake's last move, which `flip` would hide.
  priority: -1.5,
  tiles: { 'arrow-up': {}, 'arrow-right': {}, 'arrow-down': {}, 'arrow-left': {} },
  state: () => ({ arrows: [] as Cell[] }),
  steer: followArrows({ mercy: false }),
  afterTick(context, events) {
    for (const cell of runwaysIn(context.game, events)) liftArrow(context, cell);
    leaveArrows(context);
  },
  earlier: [arrows1],
});
