import { createGame, type Direction, type Game, type GameOptions } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import type { Shot } from './shots.js';

/** Lets a bot play until it has eaten enough and digested, and leaves its next turn waiting. */
function playTo(game: Game, { eaten = 12, isTelling }: Shot): Game | undefined {
  const bot = createSurvivor();
  for (let ticksLeft = 4; !game.result; game.step()) {
    for (const player of Array(game.options.players).keys()) {
      const direction = bot(game, player);
      if (direction) game.turn(direction, player);
    }
    const meals = game.snakes[0]?.eaten ?? 0;
    if (meals >= eaten && (isTelling?.(game) ?? !ticksLeft--)) return game;
    if (meals > 2 * eaten) break;
  }
  return undefined;
}

/** How good a picture a game makes: winding snakes away from the edges, and many kinds of food. */
function charm({ snakes, food, cols, rows }: Game): number {
  if (snakes.some(({ alive }) => !alive)) return -Infinity;
  let points = 2 * new Set(food.map(({ kind }) => kind)).size;
  for (const snake of snakes) {
    for (const [index, { x, y }] of snake.body().entries()) {
      if (snake.segment(index)?.direction !== snake.segment(index + 1)?.direction) points += 0.5;
      points -= 4 * ((x / cols - 0.5) ** 2 + (y / rows - 0.5) ** 2);
    }
  }
  return points;
}

/** The game, of sixty seeds, that makes the best picture. */
export const bestOfSeeds = (options: GameOptions, shot: Shot): Game =>
  Array.from({ length: 60 }, (_, seed) => playTo(createGame({ ...options, seed }), shot) ?? [])
    .flat()
    .reduce((best, game) => (charm(game) > charm(best) ? game : best));

/** The turn that a bot would take after each of a game's next ticks. */
export function turnsAfter(start: Game, ticks: number): (Direction | undefined)[] {
  const game = start.clone();
  const bot = createSurvivor();
  return Array.from({ length: ticks }, () => {
    game.step();
    const direction = game.result ? undefined : bot(game, 0);
    if (direction) game.turn(direction);
    return direction;
  });
}
