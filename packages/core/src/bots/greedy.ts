import type { Cell, Direction } from '../types/geometry.js';
import type { Bot } from './bot.js';

/** A bot that takes the safe move that lands nearest to a food, and thinks no further. */
export function createGreedy(): Bot {
  return (game, player) => {
    const snake = game.snakes[player];
    if (!snake) return undefined;
    const distanceToFood = (move: Direction): number => {
      const { x, y } = game.neighbor(snake.head, move) as Cell;
      return Math.min(...game.food.map((food) => Math.abs(food.x - x) + Math.abs(food.y - y)));
    };
    return game.safeMoves(player).sort((a, b) => distanceToFood(a) - distanceToFood(b))[0];
  };
}
