import { checkDirection } from '../board/heading.js';
import { anyText, list, number, oneOf, record, type Check } from '../check/checks.js';
import { refuse } from '../check/error.js';
import { checkCount, checkState, type SavedState } from '../engine/start/saved-state.js';
import { MAX_PLAYERS } from '../options/schema.js';
import type { Status } from '../types/game.js';
import type { Snapshot } from '../types/stored.js';
import { checkVersion, VERSIONS } from './damage.js';
import { snapshotChecksum } from './snapshot-checksum.js';

export type CheckedSnapshot = Snapshot & { readonly state?: SavedState };

/** Checks the shape alone. Whether a state is one that the rules allow is for `resumeWorld`. */
const checkShape = /* @__PURE__ */ record<Omit<Snapshot, 'state'> & { state?: SavedState }>(
  {
    version: oneOf(VERSIONS),
    replay: anyText,
    status: oneOf<Status>(['ready', 'playing', 'paused', 'over', 'won']),
    rng: checkCount,
    turns: list(list(checkDirection, 0, 2), 1, MAX_PLAYERS * 2),
    clock: list(number(0, 1), 2, 2) as Check<Snapshot['clock']>,
    checksum: anyText,
    state: checkState,
    host: () => undefined,
  },
  7,
  'snapshot',
);

export function readSnapshot(stored: unknown): CheckedSnapshot {
  const parsed: unknown = typeof stored === 'string' ? JSON.parse(stored.trim()) : stored;
  const version = (parsed as Partial<Snapshot> | null | undefined)?.version;
  if (typeof version === 'number') checkVersion('snapshot', version);
  const snapshot = checkShape(parsed);
  if (!snapshot.state !== (version === 1)) refuse('state', 'belongs to every version but 1');
  if (snapshot.checksum !== snapshotChecksum(snapshot)) refuse('checksum', 'does not match');
  return snapshot;
}
