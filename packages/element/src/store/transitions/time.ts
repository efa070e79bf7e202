// Moving the game on show through its ticks.
import { SnakeError, type GameEvent } from '@snake/core';
import type { Driver } from '../../drivers/driver.js';
import { BotMistake } from '../../drivers/local-game.js';
import type { Change } from '../change.js';
import { driverOf } from '../state.js';
import { paused } from './status.js';
import { tellEnd, tellTick } from './tick-events.js';

type Play = (driver: Driver) => readonly GameEvent[] | undefined;

function playTick(change: Change, play: Play): readonly GameEvent[] {
  const driver = driverOf(change.state);
  let events;
  try {
    events = play(driver);
  } catch (error) {
    if (error instanceof BotMistake) change.report('bot', error.value, error.message);
    else if (error instanceof SnakeError) change.report('mode', error.cause, error.message);
    else throw error;
    paused(change);
  }
  if (!events) return [];
  change.board.ticked(events);
  tellTick(change, driver.game.tick, events);
  tellEnd(change);
  return events;
}

/** Lets time pass, up to one tick. */
export function elapsed(change: Change, ms: number): void {
  playTick(change, (driver) => driver.advance(ms, change.state.settings));
}

export function stepped(change: Change): readonly GameEvent[] {
  const { state } = change;
  if (driverOf(state).status !== 'playing') return [];
  state.isGettingReady = false;
  return playTick(change, (driver) => driver.step?.(state.settings));
}

export function sought(change: Change, tick: number): void {
  const driver = driverOf(change.state);
  driver.seek?.(tick);
  change.board.jumped(driver.game);
  change.state.mayAutostart = false;
}

/** Goes on with a seek that is too long to do at once. */
export function soughtFurther(change: Change): void {
  const { seekingTo } = driverOf(change.state);
  if (seekingTo !== undefined) sought(change, seekingTo);
}
