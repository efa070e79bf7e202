import type { GameEvent, ModeContext } from '../../index.js';
import { bitesIn, kindOf } from '../../mode-kit/index.js';

/** Grows each snake by what its twin has eaten. */
export function shareGrowth(
  { game, edit }: ModeContext<undefined, never>,
  events: readonly GameEvent[],
): void {
  for (const bite of bitesIn(events)) {
    const other = (bite.player + game.options.players) % game.snakes.length;
    edit({ type: 'grow', player: other, by: kindOf(game, bite).grow });
  }
}
