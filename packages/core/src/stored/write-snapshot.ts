import { toDirection } from '../board/heading.js';
import { NO_TURN } from '../engine/snake.js';
import type { World } from '../engine/world.js';
import type { Clock } from '../game/clock.js';
import type { Snapshot } from '../types/stored.js';
import { checksum } from './digits.js';
import { writeReplay } from './write-replay.js';

export const SNAPSHOT_VERSION = 1;

/** Covers the values in a fixed order, since a database may reorder the keys. */
export const snapshotChecksum = (snapshot: Omit<Snapshot, 'checksum'>): string =>
  checksum(
    JSON.stringify([
      snapshot.replay,
      snapshot.status,
      snapshot.rng,
      snapshot.turns,
      snapshot.clock,
    ]),
  );

/** The board is not stored: it is played again from the history, so it cannot be an illegal one. */
export function writeSnapshot(world: World, clock: Clock): Snapshot {
  const content = {
    version: SNAPSHOT_VERSION,
    replay: writeReplay(world),
    status: world.status,
    rng: world.streamsUsed,
    turns: world.snakes.map(({ nextTurn, laterTurn }) =>
      [nextTurn, laterTurn].filter((turn) => turn !== NO_TURN).map(toDirection),
    ),
    clock: [...clock] as const,
  };
  return { ...content, checksum: snapshotChecksum(content) };
}
