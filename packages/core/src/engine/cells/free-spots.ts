import {
  contentAt,
  findSpots,
  NOWHERE,
  nthSpot,
  type Board,
  type Spot,
} from '../../board/board.js';
import { censusOf, nthFreeSpot } from '../../board/census.js';
import { PER_DRAW } from '../../meter/prices.js';
import type { Streams } from '../../random/streams.js';
import type { World } from '../state/world.js';

const DRAWS_BEFORE_RANK = 32;

/** A sum settles it on all but a crowded board, so few games need a census. */
export const hasFreeCell = (world: World): boolean =>
  (world.living.length > 0 && world.uncovered > world.food.size + world.tiles.size) ||
  censusOf(world).some(Boolean);

/** Opens the game's next stream. */
export function openStream(world: World): Streams {
  world.meter.spend(PER_DRAW);
  world.rules.streams.open(world.streamsUsed++);
  return world.rules.streams;
}

/** Uniform over the free cells that pass a filter. There must be a free cell, but none need pass. */
export function drawFreeSpot(
  board: Board,
  stream: Streams,
  filter?: (spot: Spot) => boolean,
): Spot {
  for (let draw = 0; draw < DRAWS_BEFORE_RANK; draw++) {
    board.meter.spend(PER_DRAW);
    const spot = nthSpot(board, stream.below(board.cols * board.rows));
    if (!contentAt(board, spot) && (!filter || filter(spot))) return spot;
  }

  if (!filter) {
    const census = censusOf(board);
    return nthFreeSpot(board, census, stream.below(census.reduce((sum, free) => sum + free)));
  }
  const passed = findSpots(board, (content, spot) => !content && filter(spot));
  return passed.length ? (passed[stream.below(passed.length)] as Spot) : NOWHERE;
}

/** A seeded free spot, or `NOWHERE`. A stream is opened only if a cell is free. */
export const pickSpot = (
  world: World,
  open: (world: World) => Streams,
  filter?: (spot: Spot) => boolean,
): Spot =>
  world.rules.isSeeded && hasFreeCell(world) ? drawFreeSpot(world, open(world), filter) : NOWHERE;
