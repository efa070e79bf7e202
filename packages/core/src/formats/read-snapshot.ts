import { directions } from '../board/heading.js';
import { flag, list, number, oneOf, record, text, whole, type Check } from '../check/checks.js';
import { refuse, SnakeError } from '../check/error.js';
import type { SavedSnake, SavedState } from '../engine/saved-state.js';
import { checkReason, checkTickMs, MAX_PLAYERS } from '../options/schema.js';
import type { Status } from '../types/game.js';
import type { Snapshot } from '../types/stored.js';
import { snapshotChecksum } from './snapshot-checksum.js';

export type CheckedSnapshot = Snapshot & { readonly state?: SavedState };

/** Checks the shape alone. Whether a state is one that the rules allow is for `resumeWorld`. */
function checkShape(value: unknown): CheckedSnapshot {
  const count = whole(0, Number.MAX_SAFE_INTEGER);
  const anyText = text(Infinity);
  const many = <T>(check: Check<T>, min = 0): Check<readonly T[]> => list(check, min, 2 ** 21);
  const link = whole(0, 2 ** 23);
  const snake = record<SavedSnake>(
    {
      body: many(link, 1),
      vacated: link,
      direction: oneOf(directions),
      stillAt: count,
      growth: count,
      points: number(-1e99, 1e99),
      eaten: count,
      fedAt: count,
      isBuried: flag,
      death: checkReason,
    },
    9,
  );
  const state = record<SavedState>(
    {
      tick: count,
      tickMs: checkTickMs,
      elapsedMs: count,
      ordinaryEaten: count,
      edits: count,
      isEdited: flag,
      snakes: many(snake),
      food: many(record({ spot: count, kind: anyText, placedAt: count }, 3)),
      tiles: many(record({ spot: count, name: anyText }, 2)),
      changed: many(count),
      modes: many(record<SavedState['modes'][0]>({ streamsUsed: count, json: anyText }, 1)),
      walls: many(count),
      reason: checkReason,
      options: anyText,
    },
    11,
  );
  return record<Omit<Snapshot, 'state'> & { state?: SavedState }>(
    {
      version: oneOf([1, 2]),
      replay: anyText,
      status: oneOf<Status>(['ready', 'playing', 'paused', 'over', 'won']),
      rng: count,
      turns: list(list(oneOf(directions), 0, 2), 1, MAX_PLAYERS * 2),
      clock: list(number(0, 1), 2, 2) as Check<Snapshot['clock']>,
      checksum: anyText,
      state,
      host: () => undefined,
    },
    7,
    'snapshot',
  )(value);
}

export function readSnapshot(stored: unknown): CheckedSnapshot {
  const parsed: unknown = typeof stored === 'string' ? JSON.parse(stored.trim()) : stored;
  const version = (parsed as Partial<Snapshot> | null | undefined)?.version;
  if (typeof version === 'number' && version !== 1 && version !== 2) {
    const problem = `The snapshot has version ${version}; this release reads 1 and 2`;
    throw new SnakeError('version', 'snapshot', problem);
  }
  const snapshot = checkShape(parsed);
  if (!snapshot.state !== (version === 1)) refuse('state', 'belongs to version 2, and only to it');
  if (snapshot.checksum !== snapshotChecksum(snapshot)) refuse('checksum', 'does not match');
  return snapshot;
}
