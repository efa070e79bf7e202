import type { Game } from '@snake/core';
import type { Bot } from '@snake/core/bots';

/** Lets a bot steer every snake until the game ends or `stop` says so. */
export function play(game: Game, bot: Bot, stop: (game: Game) => boolean = () => false): Game {
  while (!game.result && !stop(game)) {
    const moves = game.snakes.map((_, player) => bot(game, player));
    moves.forEach((move, player) => move && game.turn(move, player));
    game.step();
  }
  return game;
}

export const atLength = (length: number) => (game: Game) => game.snakes[0]!.length >= length;
export const atTick = (tick: number) => (game: Game) => game.tick >= tick;
