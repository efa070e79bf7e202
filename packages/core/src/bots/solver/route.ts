import { Estimates } from './estimates.js';
import { exitOf, type Place } from './lanes.js';
import { leavesNoPocket } from './tour.js';
import type { Trail } from './trail.js';

/** How much the next trip counts against this one: what slows it will slow later ones too. */
const FORESIGHT = 2;
/** The longest that a route may cut off a pocket, in ticks for each place on the board. */
const PATIENCE = 0.2;
/** How many ticks longer than the best route so far a trial may be. */
const LEEWAY = 30;
/** The most routes to try for one food. */
const MAX_TRIALS = 60;
/** The most trials times places for one food, so that a large board gets fewer trials. */
const MAX_WORK = 200_000;
/** Its multiples scatter the trials evenly along a route. */
const GOLDEN = 0.618034;

/** Picks the exit to take at a fork. */
type Choose = (stay: Place, cross: Place) => Place;

/**
 * Moves the trail on until it bites a food, and returns the ticks on which it had a choice. It
 * gives up after `lastTick`, or when the way is shut.
 */
function walk(
  trail: Trail,
  food: ReadonlySet<Place>,
  lastTick: number,
  choose: Choose,
): number[] | undefined {
  const { lanes, tailDelay } = trail;
  const patience = tailDelay ? 0 : PATIENCE * lanes.size;
  const forks = [];
  for (let tick = trail.tick + 1, { head } = trail; tick <= lastTick; tick++) {
    const stay = exitOf(lanes, head, 0);
    const cross = exitOf(lanes, head, 1);
    const pocketByStaying = trail.pocketUntil(head, 0);
    const pocketByCrossing = trail.pocketUntil(head, 1);
    if (stay === cross || trail.opensAt(cross) > tick) head = stay;
    else if (trail.opensAt(stay) > tick) head = cross;
    else if (Math.max(pocketByStaying, pocketByCrossing) > tick + patience) {
      head = pocketByCrossing < pocketByStaying ? cross : stay;
    } else {
      forks.push(tick);
      head = choose(stay, cross);
    }

    const opensAt = trail.opensAt(head);
    if (opensAt > tick) return undefined;
    trail.move(head);
    // The tail can be in the same place as a food only at the spare corner, and then there is no bite.
    if (opensAt - tailDelay < tick && food.has(head)) return forks;
  }
  return undefined;
}

/** A solid tail cannot be followed closely, so a snake that has one must never run out of room. */
function isSafeAfterBite({ lanes, body, moves, tailDelay }: Trail): boolean {
  return !tailDelay || leavesNoPocket(lanes, body.concat(moves).slice(-body.length - 1));
}

/**
 * A good route that ends in a bite, if one turns up. The first trial takes the cheaper exit at each
 * fork. Each later one leaves the best route at one fork, and follows it again if they meet. The
 * best is the one that is shortest together with the trip to wherever the next food may be.
 */
export function findRoute(trail: Trail, food: ReadonlySet<Place>): readonly Place[] | undefined {
  const { size, cells } = trail.lanes;
  const estimates = new Estimates(trail);
  const costs = estimates.costsToFood(food);
  const trials = Math.min(MAX_TRIALS, MAX_WORK / size);

  let best: Place[] | undefined;
  let bestCost = Infinity;
  let untried: number[] = [];
  let leaveAt = 0;
  /** Where the best route goes from each place, or -1. */
  const onwards = new Int32Array(cells).fill(-1);

  const choose: Choose = (stay, cross) => {
    const tick = trail.tick + 1;
    if (tick < leaveAt) return best?.[tick - 1] as Place;
    if (tick === leaveAt) return best?.[tick - 1] === stay ? cross : stay;
    const known = onwards[trail.head] as Place;
    if (known >= 0) return known;
    return (costs[cross] as number) < (costs[stay] as number) ? cross : stay;
  };

  for (let trial = 1; ; trial++) {
    const forks = walk(trail, food, Math.min(size, (best?.length ?? size) + LEEWAY), choose);
    const cost = forks ? trail.tick + FORESIGHT * estimates.meanTrip(1) : Infinity;
    if (forks && cost < bestCost && isSafeAfterBite(trail)) {
      [best, bestCost, untried] = [[...trail.moves], cost, forks];
      onwards.fill(-1);
      best.reduce((from, to) => (onwards[from] = to));
    }
    if (trial >= trials || !untried.length) return best;
    [leaveAt = 0] = untried.splice(Math.floor(((trial * GOLDEN) % 1) * untried.length), 1);
    trail.rewind(0);
  }
}
