import { contentAt, type Spot } from '../../board/board.js';
import { EMPTY, FOOD, TILE } from '../../board/content.js';
import { opposite } from '../../board/heading.js';
import type { Berth } from '../state/rules.js';
import type { Snake } from '../state/snake.js';
import type { World } from '../state/world.js';
import { nearestBerth, type ClearTest } from './nearest-berth.js';

/**
 * Where snakes that are off the board can come back: at their starts, or else as near as can be. A
 * mode may make any tile deadly, so even those that are not solid are a last resort.
 */
export function findBerths(world: World, snakes: readonly Snake[]): Map<Snake, Berth> {
  const { rules, food } = world;
  const { isMirrored, options } = rules;
  const berths = new Map<Snake, Berth>();
  const claimed = new Set<Spot>();
  const startOf = ({ index }: Snake): Berth => rules.starts[index] as Berth;
  const originOf = (snake: Snake): Spot => startOf(snake).line[options.length - 1] as Spot;
  const twinOf = ({ index }: Snake): Snake => world.snakes.at(index - rules.players) as Snake;
  const reflect = (spot: Spot): Spot => world.cells.length - 1 - spot;

  const isClear: ClearTest = (spot, allowed) => {
    world.meter.spend(1);
    const content = contentAt(world, spot);
    return !(content & ~allowed || (content && food.get(spot)?.kind.deadly));
  };
  const isStartClear = (snake: Snake): boolean =>
    startOf(snake).line.every((spot, i) => isClear(spot, i < options.length ? EMPTY : FOOD));

  function claim(snake: Snake, berth: Berth): void {
    berths.set(snake, berth);
    for (const spot of berth.line) claimed.add(spot);
  }

  for (const snake of snakes)
    if (isStartClear(snake) && (!isMirrored || isStartClear(twinOf(snake))))
      claim(snake, startOf(snake));

  // The starts decide who chooses first, so that the order of the players cannot matter.
  const inOrder = [...snakes].sort((a, b) => originOf(a) - originOf(b));
  for (const tiles of [EMPTY, TILE]) {
    for (const snake of inOrder) {
      const origin = originOf(snake);
      const isFree: ClearTest = (spot, allowed) =>
        isClear(spot, allowed | tiles) &&
        !claimed.has(spot) &&
        // Mirrored twins keep to their own halves, so their places cannot overlap.
        (!isMirrored ||
          (isClear(reflect(spot), allowed | tiles) &&
            spot < reflect(spot) === origin < reflect(origin)));
      const berth =
        !berths.has(snake) &&
        nearestBerth(world, origin, startOf(snake).heading, options.length, isFree);
      if (!berth) continue;
      claim(snake, berth);
      if (isMirrored)
        claim(twinOf(snake), { line: berth.line.map(reflect), heading: opposite(berth.heading) });
    }
  }
  return berths;
}
