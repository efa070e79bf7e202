import { exitOf, type Place } from './lanes.js';
import type { Trail } from './trail.js';

/** How many steps the search may try for each cell of the body. */
const EFFORT = 10;

/**
 * For a body that someone else has steered: moves that bring all of it into the lanes, and touch
 * no food on the way. It is a depth-first search that may give up.
 */
export function findMerge(trail: Trail, food: ReadonlySet<Place>): readonly Place[] | undefined {
  const { lanes, body } = trail;
  const untried: [tick: number, to: Place][] = [];
  const branch = (): void => {
    for (const to of new Set([exitOf(lanes, trail.head, 0), exitOf(lanes, trail.head, 1)])) {
      const isReversal = !trail.tick && to === body.at(-2);
      const isOpen = trail.opensAt(to) <= trail.tick + 1;
      if (isOpen && !isReversal && !food.has(to)) untried.push([trail.tick, to]);
    }
  };

  branch();
  for (let budget = EFFORT * body.length; budget; budget--) {
    const step = untried.pop();
    if (!step) break;
    trail.rewind(step[0]);
    trail.move(step[1]);
    if (trail.tick === body.length) return trail.moves;
    branch();
  }
  return undefined;
}
