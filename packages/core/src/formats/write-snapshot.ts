import type { Board, Spot } from '../board/board.js';
import { MARGIN, WALL } from '../board/content.js';
import { toDirection } from '../board/heading.js';
import { foodByAge } from '../engine/food.js';
import { elapsedMs } from '../engine/pace.js';
import type { SavedSnake, SavedState } from '../engine/saved-state.js';
import { linksOf, NO_TURN, type Snake } from '../engine/snake.js';
import type { World } from '../engine/world.js';
import { oldestFirst } from '../history/chain.js';
import type { Snapshot } from '../types/stored.js';
import { snapshotChecksum } from './snapshot-checksum.js';
import { writeOptions, writeReplay } from './write-replay.js';

const saveSnake = (snake: Snake): SavedSnake => ({
  body: linksOf(snake),
  vacated: snake.vacated,
  direction: toDirection(snake.heading),
  stillAt: snake.stillAt,
  growth: snake.growth,
  points: snake.points,
  eaten: snake.eaten,
  fedAt: snake.fedAt,
  isBuried: snake.isBuried,
  ...(snake.death && { death: snake.death }),
});

function wallsOf({ cells }: Board): Spot[] {
  const walls: Spot[] = [];
  cells.forEach((content, spot) => (content & (WALL | MARGIN)) === WALL && walls.push(spot));
  return walls;
}

const saveState = (world: World, isSeeded: boolean): SavedState => ({
  tick: world.tick,
  tickMs: world.tickMs,
  elapsedMs: elapsedMs(world),
  ordinaryEaten: world.ordinaryEaten,
  edits: world.edits,
  isEdited: world.isEdited,
  snakes: world.snakes.map(saveSnake),
  food: Array.from(foodByAge(world), ([spot, { kind, placedAt }]) => ({
    spot,
    kind: kind.kind,
    placedAt,
  })),
  tiles: Array.from(world.tiles ?? [], ([spot, name]) => ({ spot, name })).sort(
    (a, b) => a.spot - b.spot,
  ),
  changed: [...new Set(oldestFirst(world.changed))],
  modes: world.memories.map(({ streamsUsed, state }) => ({
    streamsUsed,
    ...(state !== undefined && { json: JSON.stringify(state) }),
  })),
  ...(world.edits && { walls: wallsOf(world.board) }),
  ...(world.result && { reason: world.result.reason }),
  ...(!isSeeded && { options: writeOptions({ ...world.rules.options, seed: '' }) }),
});

export function writeSnapshot(world: World, clock: Snapshot['clock'], withSeed: boolean): Snapshot {
  const isSeeded = withSeed && world.rules.isSeeded;
  const content = {
    version: 2,
    replay: isSeeded ? writeReplay(world) : '',
    status: world.status,
    rng: world.streamsUsed,
    turns: world.snakes.map(({ nextTurn, laterTurn }) =>
      [nextTurn, laterTurn].filter((turn) => turn !== NO_TURN).map(toDirection),
    ),
    clock: [...clock] as const,
    state: saveState(world, isSeeded),
  };
  return { ...content, checksum: snapshotChecksum(content) };
}
