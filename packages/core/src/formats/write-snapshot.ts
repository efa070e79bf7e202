import { findSpots } from '../board/board.js';
import { MARGIN, WALL, type Content } from '../board/content.js';
import { toDirection } from '../board/heading.js';
import type { Shape } from '../check/checks.js';
import { changedSpots } from '../engine/cells/changes.js';
import { foodByAge } from '../engine/cells/food.js';
import {
  snakeShape,
  stateShape,
  type SavedSnake,
  type SavedState,
} from '../engine/start/saved-state.js';
import { linksOf, NO_TURN, type Snake } from '../engine/state/snake.js';
import type { World } from '../engine/state/world.js';
import type { Snapshot } from '../types/stored.js';
import { snapshotChecksum } from './snapshot-checksum.js';
import { writeOptions, writeReplay } from './write-replay.js';

/* eslint-disable @typescript-eslint/no-misused-spread -- a world and a snake are plain data */

/** The values that a shape has a key for, in its order. */
const pick = <Saved>(shape: Shape<Saved>, values: NoInfer<Saved>): Saved =>
  Object.fromEntries(
    (Object.keys(shape) as (keyof Saved)[])
      .map((key) => [key, values[key]])
      .filter(([, value]) => value !== undefined),
  ) as Saved;

const saveSnake = (snake: Snake): SavedSnake =>
  pick<SavedSnake>(snakeShape, {
    ...snake,
    body: linksOf(snake),
    direction: toDirection(snake.heading),
    respawns: snake.respawns || undefined,
    respawnedAt: snake.respawnedAt || undefined,
  });

const isWall = (content: Content): boolean => (content & (WALL | MARGIN)) === WALL;

const saveState = (world: World, isSeeded: boolean): SavedState =>
  pick<SavedState>(stateShape, {
    ...world,
    snakes: world.snakes.map(saveSnake),
    food: Array.from(foodByAge(world), ([spot, { kind, placedAt }]) => ({
      spot,
      kind: kind.kind,
      placedAt,
    })),
    tiles: Array.from(world.tiles, ([spot, name]) => ({ spot, name })).sort(
      (a, b) => a.spot - b.spot,
    ),
    changed: changedSpots(world),
    modes: world.memories.map(({ streamsUsed, state }) => ({
      streamsUsed,
      ...(state !== undefined && { json: JSON.stringify(state) }),
    })),
    walls: world.edits ? findSpots(world.board, isWall) : undefined,
    ending: JSON.stringify(world.ending),
    reason: world.result?.reason,
    options: isSeeded ? undefined : writeOptions({ ...world.rules.options, seed: '' }),
  });

export function writeSnapshot(world: World, clock: Snapshot['clock'], withSeed: boolean): Snapshot {
  const isSeeded = withSeed && world.rules.isSeeded;
  const content = {
    version: world.ending ? 3 : Math.max(2, world.history.version),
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
