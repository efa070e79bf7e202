import { checksum } from '../history/digits.js';
import type { Snapshot } from '../types/stored.js';

/** Covers the values in a fixed order, since a database may reorder the keys. */
export function snapshotChecksum({
  replay,
  status,
  rng,
  turns,
  clock,
  state,
}: Omit<Snapshot, 'checksum'>): string {
  return checksum(JSON.stringify([replay, status, rng, turns, clock, ...(state ? [state] : [])]));
}
