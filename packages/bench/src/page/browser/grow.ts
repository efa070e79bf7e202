import { createGame, type Game, type GameOptions } from '@snake/core';
import { openBoard, openLap, playLaps } from '../../core/cycle.js';

/** A game that has gone along the fixed cycle for `ticks`, and grown to `length` on the way. */
export function grownGame(side: number, length: number, ticks = length, more?: GameOptions): Game {
  const game = createGame({ ...openBoard(side, 0), food: 0, tickMs: 100, ...more });
  game.edit({ type: 'grow', by: length - game.options.length });
  playLaps(game, openLap(side), ticks);
  return game;
}
