import { contentAt, NOWHERE, nthSpot, type Spot } from '../board/board.js';
import { censusOf, nthFreeSpot } from '../board/census.js';
import type { Streams } from '../random/streams.js';
import type { Engine } from './engine.js';
import type { World } from './world.js';

const DRAWS_BEFORE_RANK = 32;
const WORK_PER_STREAM = 4;
const WORK_PER_DRAW = 12;

/** A sum settles it on all but a crowded board, so few games need a census. */
export const hasFreeCell = ({ uncovered, stock, tiles, living, board }: World): boolean =>
  (living.length > 0 && uncovered > stock + (tiles?.size ?? 0)) || censusOf(board).total > 0;

/** Opens the game's next stream. */
export function openStream(engine: Engine): Streams {
  const { world } = engine;
  engine.work += WORK_PER_STREAM;
  world.rules.streams.open(world.streamsUsed++);
  return world.rules.streams;
}

/** Uniform over the free cells that pass a filter. There must be a free cell, but none need pass. */
export function drawFreeSpot(
  engine: Engine,
  stream: Streams,
  filter?: (spot: Spot) => boolean,
): Spot {
  const { board } = engine.world;
  engine.work += WORK_PER_DRAW;
  for (let draw = 0; draw < DRAWS_BEFORE_RANK; draw++) {
    const spot = nthSpot(board, stream.below(board.cols * board.rows));
    if (!contentAt(board, spot) && (!filter || filter(spot))) return spot;
  }

  const census = censusOf(board);
  engine.work += DRAWS_BEFORE_RANK + (census.blocks.length >> 4);
  if (!filter) return nthFreeSpot(board, census, stream.below(census.total));
  const passed: Spot[] = [];
  board.cells.forEach((content, spot) => !content && filter(spot) && passed.push(spot));
  return passed.length ? (passed[stream.below(passed.length)] as Spot) : NOWHERE;
}
