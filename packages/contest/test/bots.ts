import { codeBot, playLeague, type Entrant, type LeagueOptions } from '@snake/contest';

/** It uses `Math.random`, so its games show any change in the sandbox's state. */
export const hungry = `export default function (game, player) {
  const { head } = game.snakes[player];
  const cost = (move) => {
    const { x, y } = game.neighbor(head, move) ?? head;
    return Math.min(...game.food.map((food) => Math.abs(food.x - x) + Math.abs(food.y - y)));
  };
  const moves = game.safeMoves(player).map((move) => [move, cost(move) + 3 * Math.random()]);
  return moves.sort((a, b) => a[1] - b[1])[0]?.[0];
}`;

export const asEntrants = (bots: Record<string, string | Entrant>) =>
  new Map(
    Object.entries(bots).map(([name, bot]) => [name, typeof bot === 'string' ? codeBot(bot) : bot]),
  );

/** A league on one seed, where a text is a `codeBot`. */
export const play = (bots: Record<string, string | Entrant>, more: Partial<LeagueOptions> = {}) =>
  playLeague({ entrants: asEntrants(bots), seeds: ['top-secret'], ...more });
