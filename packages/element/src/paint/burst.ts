import type { Effect } from './effects.js';
import type { Frame } from './frame.js';

/** How far from its centre a burst draws, in cells. */
export const BURST_REACH = 1.2;

/** Draws the ring of crumbs that flies out from a bite or a crash. */
export function drawBurst({ pen, foodLooks }: Frame, { event, burst, age }: Effect): void {
  const color = event.type === 'eat' ? foodLooks.get(event.kind)?.picture[0][0] : 'bonus';
  if (!burst || !color || !age || age >= 1) return;
  pen.moveTo(burst);
  for (let crumb = 0; crumb < 8; crumb++) {
    pen.context.rotate(0.8);
    pen.disc(color, (1 - (1 - age) ** 3 * 0.6) * (crumb % 2 ? 110 : 85), 0, 14 * (1 - age));
  }
}
