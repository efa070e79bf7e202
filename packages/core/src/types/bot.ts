import type { GameView } from './game.js';
import type { Direction } from './geometry.js';

/** Steers snake number `player`. It is asked once before each tick; `undefined` goes straight on. */
export type Bot = (game: GameView, player: number) => Direction | undefined;
