import { directions, type Bot } from '@snake/core';
import { numberFrom } from '../digest.js';

/** A bot that turns right on every tick, and does nothing else. Fair rules rank it last. */
export function createSpinner(): Bot {
  return (game, player) => {
    const heading = directions.findIndex((way) => way === game.snakes[player]?.direction);
    return directions[(heading + 1) % directions.length];
  };
}

/** A bot that takes any safe move. Its choice follows from the game, so a seed keeps its game. */
export function createWanderer(): Bot {
  return (game, player) => {
    const moves = game.safeMoves(player);
    return moves[numberFrom(game.seed, player, game.tick) % moves.length];
  };
}
