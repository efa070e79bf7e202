import { createGame, directions, SnakeError, type Game, type GameOptions } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import * as modes from '@snake/core/modes';

export const allModes = Object.values(modes);

/** Each mode as a stored game of the first release gets it. */
export const firstVersions = allModes.map((mode) => ({
  ...mode,
  ...mode.earlier?.[0],
  earlier: undefined,
  refuses: undefined,
}));

export const pairs = allModes.flatMap((one, i) =>
  allModes.slice(i + 1).map((other) => [one, other]),
);

/** The game, or `undefined` if its options are refused. */
export function tryGame(options: GameOptions): Game | undefined {
  try {
    return createGame(options);
  } catch (error) {
    if (error instanceof SnakeError && error.code !== 'mode') return undefined;
    throw error;
  }
}

const survivor = createSurvivor();

/** Plays as the survivor does, but for a slip now and then into another safe move. */
export function playTick(game: Game) {
  for (let player = 0; player < game.options.players; player++) {
    const slip = directions[((game.tick + player) ** 2 % 1013) % 41];
    const move = game.safeMoves(player).includes(slip) ? slip : survivor(game, player);
    if (move) game.turn(move, player);
  }
  return game.step();
}

export function playUntil(game: Game, tick: number): Game {
  while (!game.result && game.tick < tick) playTick(game);
  return game;
}
