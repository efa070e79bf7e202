import { findSpots } from '../board/board.js';
import { MARGIN, WALL, type Content } from '../board/content.js';
import { toDirection } from '../board/heading.js';
import { changedSpots } from '../engine/cells/changes.js';
import { foodByAge } from '../engine/cells/food.js';
import type { SavedSnake, SavedState } from '../engine/start/saved-state.js';
import { linksOf, NO_TURN, type Snake } from '../engine/state/snake.js';
import type { World } from '../engine/state/world.js';
import type { Snapshot } from '../types/stored.js';
import { snapshotChecksum } from './snapshot-checksum.js';
import { writeOptions, writeReplay } from './write-replay.js';

// The checksum takes the keys in the order in which they stand here, and in `saved-state.ts`.

/** Leaves out the keys that have no value, as JSON would. */
const withoutGaps = <Saved extends object>(saved: Saved): Saved =>
  Object.fromEntries(Object.entries(saved).filter(([, value]) => value !== undefined)) as Saved;

const saveSnake = (snake: Snake): SavedSnake =>
  withoutGaps({
    body: linksOf(snake),
    vacated: snake.vacated,
    direction: toDirection(snake.heading),
    stillAt: snake.stillAt,
    growth: snake.growth,
    points: snake.points,
    eaten: snake.eaten,
    fedAt: snake.fedAt,
    isBuried: snake.isBuried,
    death: snake.death,
    respawns: snake.respawns || undefined,
    respawnedAt: snake.respawnedAt || undefined,
  });

const isWall = (content: Content): boolean => (content & (WALL | MARGIN)) === WALL;

const saveState = (world: World, isSeeded: boolean): SavedState =>
  withoutGaps({
    tick: world.tick,
    tickMs: world.tickMs,
    elapsedMs: world.elapsedMs,
    ordinaryEaten: world.ordinaryEaten,
    edits: world.edits,
    isEdited: world.isEdited,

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
    modes: world.memories.map(({ streamsUsed, state }) =>
      withoutGaps({ streamsUsed, json: JSON.stringify(state) }),
    ),
    walls: world.edits ? findSpots(world, isWall) : undefined,
    reason: world.result?.reason,
    options: isSeeded ? undefined : writeOptions({ ...world.rules.options, seed: '' }),
    ending: JSON.stringify(world.ending),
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
