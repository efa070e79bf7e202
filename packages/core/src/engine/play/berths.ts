import { contentAt, type Spot } from '../../board/board.js';
import { EMPTY, FOOD, TILE, type Content } from '../../board/content.js';
import { opposite, type Heading } from '../../board/heading.js';
import { CELLS_AHEAD, type Berth } from '../state/rules.js';
import { headingOf, spotOf, toLink, type Link, type Snake } from '../state/snake.js';
import type { World } from '../state/world.js';
import { nearestPlace, type ClearTest } from './nearest-place.js';

/**
 * Where snakes that are off the board can come back: at their starts, or else as near as can be. A
 * mode may make any tile deadly, so even those that are not solid are a last resort.
 */
export function findBerths(world: World, snakes: readonly Snake[]): Map<Snake, Berth> {
  const { board, rules, food } = world;
  const { isMirrored, options } = rules;
  const berths = new Map<Snake, Berth>();
  const claimed = new Set<Spot>();
  const startOf = ({ index }: Snake): Berth => rules.starts[index] as Berth;
  const reflect = (spot: Spot): Spot => board.cells.length - 1 - spot;
  /** A mirrored twin's place decides its player's, and the other way round. */
  const partnerOf = (snake: Snake): Snake =>
    isMirrored ? (world.snakes.at(snake.index - rules.players) as Snake) : snake;

  const isClear = (spot: Spot, allowed: Content = EMPTY): boolean => {
    const content = contentAt(board, spot);
    board.meter.spend(1);
    return !content || !(content & ~allowed || food.get(spot)?.kind.deadly);
  };
  const isStartClear = (snake: Snake): boolean =>
    startOf(snake).body.every((link) => isClear(spotOf(link))) &&
    startOf(snake).runway.every((spot) => isClear(spot, FOOD));

  function claim(snake: Snake, berth: Berth): void {
    berths.set(snake, berth);
    for (const spot of [...berth.body.map(spotOf), ...berth.runway]) claimed.add(spot);
  }

  function claimLine(snake: Snake, head: Spot, heading: Heading): void {
    const line = Array.from(
      { length: options.length + CELLS_AHEAD },
      (_, i) => head + (i + 1 - options.length) * (board.strides[heading] as number),
    );
    const runway = line.splice(options.length);
    claim(snake, { body: line.map((spot) => toLink(spot, heading)), runway });
  }

  for (const snake of snakes)
    if (isStartClear(snake) && isStartClear(partnerOf(snake))) claim(snake, startOf(snake));

  for (const tiles of [EMPTY, TILE]) {
    for (const snake of snakes) {
      if (berths.has(snake)) continue;
      const origin = startOf(snake).body.at(-1) as Link;
      const isInFirstHalf = (spot: Spot): boolean => spot < reflect(spot);
      const isFree: ClearTest = (spot, allowed = EMPTY) =>
        isClear(spot, allowed | tiles) &&
        !claimed.has(spot) &&
        // Mirrored twins keep to their own halves, so their places cannot overlap.
        (!isMirrored ||
          (isClear(reflect(spot), allowed | tiles) &&
            isInFirstHalf(spot) === isInFirstHalf(spotOf(origin))));
      const place = nearestPlace(board, origin, options.length, isFree);
      if (!place) continue;
      claimLine(snake, spotOf(place), headingOf(place));
      if (isMirrored)
        claimLine(partnerOf(snake), reflect(spotOf(place)), opposite(headingOf(place)));
    }
  }
  return berths;
}
