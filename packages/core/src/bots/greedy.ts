import { distance } from '../definitions/distance.js';
import type { Direction } from '../types/geometry.js';
import type { Bot } from '../types/bot.js';

/** A bot that takes the safe move that lands nearest to a food or a goal, and thinks no further. */
export function createGreedy(): Bot {
  return (game, player) => {
    const snake = game.snakes[player];
    if (!snake) return undefined;
    const targets = [...game.food, ...game.goals(player)];
    const distanceOf = (move: Direction): number => {
      // A mode may let a snake wait at an edge.
      const landing = game.neighbor(snake.head, move) ?? { x: 1e6, y: 1e6 };
      return Math.min(...targets.map((cell) => distance(cell, landing)));
    };
    return game.safeMoves(player).sort((a, b) => distanceOf(a) - distanceOf(b))[0];
  };
}
