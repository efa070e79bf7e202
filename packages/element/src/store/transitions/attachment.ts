// Showing a game that the page runs.
import type { GameEvent, GameView } from '@snake/core';
import { AttachedDriver, type AttachOptions } from '../../drivers/attached.js';
import type { Change } from '../change.js';
import { driverOf } from '../state.js';
import { turnPage } from './games.js';
import { tellStatus } from './status.js';
import { tellEnd, tellTick } from './tick-events.js';

/** After a longer jump than this, the earlier ticks are told as one. */
const MOST_TICKS_TOLD = 1000;

/** Puts a driver in front of the others or takes one away. Nothing plays on behind another. */
export function swapShown(change: Change, swap: () => void): void {
  const { state } = change;
  const before = driverOf(state);
  swap();
  const driver = driverOf(state);
  if (driver === before) return;
  if (before.status === 'playing') before.pause?.();
  state.request = undefined;
  turnPage(change);
  // What plays for nobody goes on by itself, as when it comes back into sight.
  if (driver.isOnShow(state.settings) && !state.prefersStillness) state.pausedBy = 'sight';
}

/** Tells of a start, pause or resume that the page has made. An end is told with its tick. */
function followStatus(change: Change, { status }: GameView): void {
  const { state } = change;
  const { presented } = state;
  if (!presented || status === presented.status || status === 'over' || status === 'won') return;
  if (status === 'playing') tellStatus(change, presented.status === 'paused' ? 'resume' : 'start');
  else if (status === 'paused' && presented.status === 'playing') tellStatus(change, 'pause');
  state.presented = { ...presented, status };
  state.request = undefined;
}

export function attached(change: Change, game: GameView, options?: AttachOptions): void {
  const { state, board } = change;
  swapShown(change, () => (state.attached ??= new AttachedDriver(game)));
  state.attached?.show(game, options);
  state.presented ??= { status: 'ready', tick: game.tick };
  followStatus(change, game);
  board.jumped(game);
}

export function presented(change: Change, events: readonly GameEvent[]): void {
  const { state, board } = change;
  const { attached: driver, presented: before } = state;
  if (!driver || !before) throw new Error('present() needs a game: call attach(game) first');
  const { game } = driver;
  const { tick, status } = game;
  followStatus(change, game);
  // A page may present on each frame, or again after a correction. Neither is a move.
  const hasMoved = tick > before.tick || events.length > 0;
  board.jumped(game, hasMoved ? events.filter((event) => event.tick === tick) : undefined);
  if (tick !== before.tick || status !== 'playing') driver.glide();
  if (hasMoved) {
    const first = Math.max(Math.min(before.tick + 1, tick), tick - MOST_TICKS_TOLD);
    for (let each = first; each <= tick; each++) {
      tellTick(
        change,
        each,
        events.filter((event) => Math.max(event.tick, first) === each),
      );
    }
  }
  if (game.result && before.status !== status) tellEnd(change);
  if (tick !== before.tick || status !== before.status) state.presented = { status, tick };
}

export function detached(change: Change): void {
  const { state } = change;
  swapShown(change, () => (state.attached = state.presented = undefined));
}
