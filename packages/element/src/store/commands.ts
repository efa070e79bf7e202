// What the element's methods do to a game that it runs. A player's gestures come down to these too.
import type { Edit, Snapshot } from '@snake/core';
import type { Turn } from '../drivers/base.js';
import { isLocal } from '../drivers/driver.js';
import { LocalDriver } from '../drivers/local.js';
import { standingOf } from '../phase/phase.js';
import { refuseMissingModes } from '../settings/rules.js';
import type { Change } from './change.js';
import { openOwn, refreshOwn, remakeOwn, replaceOwn, show } from './own-game.js';
import { endIfOver } from './ticks.js';

export function start(change: Change, why: 'startAsked' | 'autostartDue' = 'startAsked'): void {
  const { state, happen, refuse } = change;
  const { phase } = state;
  if (standingOf(phase) !== 'ready') return;
  if (isLocal(state.driver)) {
    refreshOwn(change);
    refuseMissingModes(state.settings, refuse);
  }
  happen(why);
  if (phase.name === 'held') steer(change, phase.gesture.turn);
}

export function pause({ happen }: Change): void {
  happen('pauseAsked');
}

export function resume(change: Change): void {
  const { driver, phase } = change.state;
  // A recording that has run out plays from its beginning.
  if (driver.kind === 'replay' && phase.name === 'paused' && driver.game.tick === driver.ticks) {
    driver.seek(0);
    change.board.jumped(driver.game);
  }
  change.happen('resumeAsked');
}

export function restart(change: Change): void {
  if (isLocal(change.state.driver)) remakeOwn(change);
  else seek(change, 0);
  start(change);
}

export function reset(change: Change): void {
  const { driver, phase } = change.state;
  if (isLocal(driver)) openOwn(change);
  else if (driver.kind === 'replay') {
    seek(change, 0);
    show(change, driver);
  } else if (phase.name === 'held') change.happen('waitOver');
}

export function seek({ state: { driver }, board, happen }: Change, tick: number): void {
  if (driver.kind !== 'replay') return;
  driver.seek(tick);
  board.jumped(driver.game);
  happen('gameJumped');
}

export function restore(change: Change, snapshot: Snapshot): void {
  const { state, update } = change;
  const restored = LocalDriver.restore(snapshot, state.settings);
  update({ replay: undefined, driver: state.own });
  replaceOwn(change, () => restored, 'gameSwapped');
}

/** Queues a player's turn, unless their seat has gone since they made it. */
export function steer({ state: { driver } }: Change, turn?: Turn): void {
  if (turn && isLocal(driver) && driver.seats.includes(turn.player)) driver.turn(turn);
}

/** Queues a script's turn, and returns whether it was taken. */
export function turn({ state: { driver }, happen }: Change, wanted: Turn): boolean {
  const isTaken = isLocal(driver) && driver.turn(wanted);
  happen('scriptSteered');
  return isTaken;
}

export function edit(change: Change, wanted: Edit): Edit | undefined {
  const { driver } = change.state;
  const applied = isLocal(driver) ? driver.edit(wanted) : undefined;
  if (applied) change.board.edited(applied);
  if (applied) endIfOver(change);
  return applied;
}
