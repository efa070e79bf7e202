import { exitOf, type Place } from './lanes.js';
import type { Trail } from './trail.js';

/** The cost of each free place beside a step, in ticks. It makes routes hug the body and the edge. */
const OPEN_SIDE = 0.05;
const NONE = -1;

/** Rough travel times along the lanes. They suppose that a snake can wait anywhere. */
export class Estimates {
  readonly #trail: Trail;
  /** The ticks from the head to each place that the last search found. */
  readonly #arrivals: Int32Array;
  readonly #queue: Int32Array;
  /** The place under the body that the search enters as it opens, by ticks from now. */
  readonly #waiting: Int32Array;

  constructor(trail: Trail) {
    this.#trail = trail;
    this.#arrivals = new Int32Array(trail.lanes.cells);
    this.#queue = new Int32Array(trail.lanes.size);
    this.#waiting = new Int32Array(trail.span + 2);
  }

  /** The mean number of ticks from the head to a free place, once the snake has grown by `growth`. */
  meanTrip(growth: number): number {
    const trail = this.#trail;
    const arrivals = this.#arrivals.fill(NONE);
    const waiting = this.#waiting.fill(NONE);
    const queue = this.#queue;
    const free = trail.lanes.size - trail.body.length - growth;
    const now = trail.tick - growth;
    let found = 0;
    let sum = 0;
    let end = 0;
    arrivals[(queue[end++] = trail.head)] = 0;
    for (let ticks = 1, next = 0; found < free; ticks++) {
      for (const last = end; next < last; next++) {
        for (let way = 0; way < 2; way++) {
          const to = exitOf(trail.lanes, queue[next] as Place, way);
          if (arrivals[to] !== NONE) continue;
          const wait = trail.opensAt(to) - now;
          arrivals[to] = Math.max(ticks, wait);
          if (wait > ticks) waiting[wait] = to;
          else queue[end++] = to;
          if (wait > trail.tailDelay) continue;
          found++;
          sum += ticks;
        }
      }
      const opened = waiting[ticks] ?? NONE;
      if (opened !== NONE) queue[end++] = opened;
    }
    return found && sum / found;
  }

  /** The cost of getting from each place to a food, by Dijkstra's search backwards from the food. */
  costsToFood(food: Iterable<Place>): Float64Array {
    const { entries, cells } = this.#trail.lanes;
    this.meanTrip(0);
    const costs = new Float64Array(cells).fill(Infinity);
    // A step costs at least 1, so places need sorting only by the whole part of their cost.
    const buckets: (Place[] | undefined)[] = [];
    const lower = (place: Place, cost: number): void => {
      if (cost >= (costs[place] as number)) return;
      costs[place] = cost;
      (buckets[Math.floor(cost)] ??= []).push(place);
    };
    for (const place of food) lower(place, 0);
    for (const bucket of buckets) {
      if (!bucket) continue;
      for (const to of bucket) {
        for (let way = 0; way < 2; way++) {
          const from = entries[2 * to + way] as Place;
          lower(from, (costs[to] as number) + this.#stepCost(from, way, to));
        }
      }
    }
    return costs;
  }

  /** A tick, and any wait that it takes for the step to be open and to cut off no pocket. */
  #stepCost(from: Place, way: number, to: Place): number {
    const trail = this.#trail;
    const tick = Math.max(this.#arrivals[from] as number, trail.opensAt(from)) + 1;
    const otherExit = exitOf(trail.lanes, from, 1 - way);
    const isFork = otherExit !== to && trail.opensAt(otherExit) <= tick;
    const readyAt = Math.max(tick, trail.opensAt(to), isFork ? trail.pocketUntil(from, way) : 0);
    const openSides =
      this.#countOpen(trail.lanes.exits, to, tick) + this.#countOpen(trail.lanes.entries, to, tick);
    return 1 + readyAt - tick + OPEN_SIDE * openSides;
  }

  #countOpen(links: Int32Array, place: Place, tick: number): number {
    const first = links[2 * place] as Place;
    const second = links[2 * place + 1] as Place;
    const trail = this.#trail;
    return +(trail.opensAt(first) < tick) + +(second !== first && trail.opensAt(second) < tick);
  }
}
