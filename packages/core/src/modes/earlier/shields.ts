import type { EarlierVersion, GameEvent, ModeContext } from '../../index.js';
import { living, newFood, settleFood } from '../../mode-kit/index.js';
import { breakShield, SHIELDS } from '../parts/shield.js';

function guardNewFood(context: ModeContext, events?: readonly GameEvent[]): void {
  for (const food of newFood(context.game, events)) {
    const cell = settleFood(context, food);
    if (cell)
      context.edit({
        type: 'set-tile',
        cell,
        tile: SHIELDS[context.random(SHIELDS.length)] as string,
      });
  }
}

/** A shield broke under a head, so it stayed if another mode had moved the head. */
export const shields1: EarlierVersion<undefined, string> = {
  version: 1,
  state: undefined,
  setup: guardNewFood,
  afterTick(context, events) {
    const heads = living(context.game).map(({ head }) => head);
    const expired = events.flatMap((event) => (event.type === 'expire' ? [event.cell] : []));
    for (const cell of [...heads, ...expired]) breakShield(context, cell);
    guardNewFood(context, events);
  },
};
