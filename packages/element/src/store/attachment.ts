// Showing a game that the page runs.
import type { GameEvent, GameView } from '@snake/core';
import { AttachedDriver, type AttachOptions } from '../drivers/attached.js';
import type { Change } from './change.js';
import { show } from './own-game.js';
import { tellEnd, tellTick } from './ticks.js';

/** After a longer jump than this, the earlier ticks are told as one. */
const MOST_TICKS_TOLD = 1000;

export function attach(change: Change, game: GameView, options?: AttachOptions): void {
  const shown = change.state.driver;
  const driver = shown.kind === 'attached' ? shown : new AttachedDriver(game);
  const { status } = driver;
  // A listener of `snake-pause` may have set it going again. Nothing plays on behind another.
  if (shown.kind !== 'attached') shown.pause();
  driver.show(game, options);
  if (driver !== shown || driver.status !== status) show(change, driver);
  followStatus(change, driver);
  change.board.jumped(game);
}

/** Follows a start, a pause, a resume or an end that the page has made. */
function followStatus({ happen }: Change, driver: AttachedDriver): void {
  const { status, result } = driver.game;
  driver.isEndTold &&= !!result;
  if (status === driver.status) return;
  driver.status = status;
  happen('gameJumped');
}

export function present(change: Change, events: readonly GameEvent[]): void {
  const { driver } = change.state;
  if (driver.kind !== 'attached')
    throw new Error('present() needs a game: call attach(game) first');
  const { game, toldTick } = driver;
  const { tick, status, result } = game;
  followStatus(change, driver);
  driver.toldTick = tick;
  if (status !== 'playing') driver.progress = 1;
  else if (tick !== toldTick) driver.progress = 0;

  // A page may present on each frame, or again after a correction. Neither is a move.
  const hasMoved = tick > toldTick || events.length > 0;
  change.board.jumped(game, hasMoved ? events.filter((event) => event.tick === tick) : undefined);
  if (hasMoved) {
    const first = Math.max(Math.min(toldTick + 1, tick), tick - MOST_TICKS_TOLD);
    for (let each = first; each <= tick; each++) {
      const ofTick = events.filter((event) => Math.max(event.tick, first) === each);
      tellTick(change, each, ofTick);
    }
  }
  if (!driver.isEndTold) tellEnd(change);
  driver.isEndTold = !!result;
}

export function detach(change: Change): void {
  const { driver, replay, own } = change.state;
  if (driver.kind === 'attached') show(change, replay ?? own);
}
