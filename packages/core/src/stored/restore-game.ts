import { directions, toHeading } from '../board/heading.js';
import { queueTurn } from '../engine/snake.js';
import type { World } from '../engine/world.js';
import { refuse, SnakeError } from '../error.js';
import type { Clock } from '../game/clock.js';
import { LiveGame } from '../game/game.js';
import { list, number, oneOf, record, text, whole, type Check } from '../options/checks.js';
import { MAX_PLAYERS } from '../options/schema.js';
import type { Game, Status } from '../types/game.js';
import type { LoadOptions, Snapshot } from '../types/stored.js';
import { checkLimits, orMalformed, readReplay } from './read-replay.js';
import { finishReel, startReel } from './reel.js';
import { SNAPSHOT_VERSION, snapshotChecksum } from './write-snapshot.js';

/** Two weeks of play without a break, at the default speed. */
const DEFAULT_MAX_TICKS = 1e7;

function readSnapshot(stored: unknown): Snapshot {
  const parsed: unknown = typeof stored === 'string' ? JSON.parse(stored.trim()) : stored;
  const version = (parsed as Partial<Snapshot> | null | undefined)?.version;
  if (typeof version === 'number' && version !== SNAPSHOT_VERSION) {
    const problem = `The snapshot has version ${version}; this release reads ${SNAPSHOT_VERSION}`;
    throw new SnakeError('version', 'snapshot', problem);
  }
  return record<Snapshot>(
    {
      version: oneOf([SNAPSHOT_VERSION]),
      replay: text(Infinity),
      status: oneOf<Status>(['ready', 'playing', 'paused', 'over', 'won']),
      rng: whole(0, Infinity),
      turns: list(list(oneOf(directions), 0, 2), 1, MAX_PLAYERS),
      clock: list(number(0, 1), 2, 2) as Check<Snapshot['clock']>,
      checksum: text(Infinity),
      host: () => undefined,
    },
    Infinity,
    'snapshot',
  )(parsed);
}

/** Adds what the history does not hold, refusing all that the game could not have reached. */
function resumeFrom(world: World, { status, rng, turns }: Snapshot): void {
  const open: Status[] = [world.status, 'playing', 'paused'];
  world.status = oneOf(world.result ? [world.status] : open)(status, 'status');
  if (rng !== world.streamsUsed) refuse('rng', 'does not match the history');
  if (turns.length !== world.snakes.length) refuse('turns', 'must have a list for each player');
  for (const snake of world.living) {
    const legal = turns[snake.player]?.every((turn) => queueTurn(snake, toHeading(turn)));
    if (!legal) refuse('turns', 'has a repeat or a reversal');
  }
}

/**
 * The way back from `game.snapshot()`, or from its JSON text. The game continues exactly as the
 * original would. Throws a `SnakeError` if the snapshot is damaged or of an unknown version.
 */
export function restoreGame(stored: Snapshot | string, limits: LoadOptions = {}): Game {
  checkLimits(limits);
  return orMalformed('snapshot', () => {
    const snapshot = readSnapshot(stored);
    const replay = readReplay(snapshot.replay, limits, DEFAULT_MAX_TICKS);
    if (snapshot.checksum !== snapshotChecksum(snapshot)) refuse('checksum', 'does not match');
    const world = finishReel(startReel(replay));
    resumeFrom(world, snapshot);
    return new LiveGame(world, [...snapshot.clock] as Clock);
  });
}
