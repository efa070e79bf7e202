// Turns and edits, which leave the status as it is.
import type { Direction, Edit } from '@snake/core';
import type { Change } from '../change.js';
import { driverOf, type Turn } from '../state.js';
import { markView } from './status.js';

/** Queues a turn. It takes over from autoplay. */
export function turned({ state }: Change, direction: Direction, player: number): boolean {
  const driver = driverOf(state);
  const isTaken = driver.turn?.(direction, player) ?? false;
  if (driver.handOver && !driver.game.result) {
    state.own = driver.handOver();
    state.mayAutostart = false;
  }
  state.isGettingReady = false;
  return isTaken;
}

/** A player's own turn, which also shows that they see enough to play. */
export function steered(change: Change, { direction, player }: Turn): void {
  const { state } = change;
  const wasPlaying = driverOf(state).allows.steering && state.peakShare > 0;
  turned(change, direction, player);
  if (!wasPlaying) markView(change, 'control');
}

/** A player is still steering a game that has ended, and has yet to look up. */
export function oversteered({ state, now }: Change): void {
  const { any, steering } = state.deafUntil;
  if (steering > any) {
    state.deafUntil = { any, steering: Math.max(steering, now() + state.settings.guardMs) };
  }
}

export function edited({ state, board }: Change, edit: Edit): Edit | undefined {
  const applied = driverOf(state).edit?.(edit);
  if (applied) board.edited(applied);
  return applied;
}
