import type { Bot } from '../../types/bot.js';
import type { GameView, SnakeView } from '../../types/game.js';
import type { Cell } from '../../types/geometry.js';
import { measureDistances, type LongSearches } from './distances.js';
import { FAR, keyOf, lookAround, type Outlook } from './outlook.js';
import { searchFrom, spread } from './search.js';

/** Hunger is counted in tours of the board: ticks since the last meal, over the cells. */
const STRAYS_AFTER = 1;
const RECKLESS_AFTER = 9;
const STAND_OFF_CELLS = 4;

/** True on about one tick in seven, with no short period, and never for two players at once. */
const isTickToStray = (tick: number, player: number): boolean => (tick ** 2 % 1009) % 7 === player;

/** A tile that is no target may be a mode's warning, so it is worth this many moves to keep off one. */
const TILE_DETOUR = 4;

function isContested(game: GameView, player: number, cell: Cell): boolean {
  return game.snakes.some(
    ({ head }, rival) =>
      rival !== player &&
      game
        .safeMoves(rival)
        .some((move) => keyOf(game.neighbor(head, move) ?? head) === keyOf(cell)),
  );
}

/** Two careful snakes can circle one food for ever, each keeping out of the other's reach. */
const isStandOff = ({ snakes, tick, cols, rows }: GameView, snake: SnakeView): boolean =>
  tick - snake.fedAt > cols + rows &&
  snakes.some(
    ({ alive, player, head: { x, y } }) =>
      alive &&
      player !== snake.player &&
      Math.abs(x - snake.head.x) + Math.abs(y - snake.head.y) <= STAND_OFF_CELLS,
  );

/** 0 if a cell has a way out: the tail, or enough room that is not just a long dead end. */
function crampAt(outlook: Outlook, cell: Cell, tailDelay: number, enoughRoom: number): number {
  const room = searchFrom([cell]);
  return spread(
    outlook,
    room,
    (key, step) =>
      step + 2 - tailDelay >= (outlook.freeAfter.get(key) ?? FAR) ||
      room.steps.size > step + enoughRoom,
  );
}

/**
 * A bot for any rules. It takes the shortest way to food or a mode's goal, but keeps out of a rival's reach and
 * out of any small space from which it could not follow its own tail. The hungrier it is, the less
 * room it makes do with. Its move depends only on what a snapshot holds, so a server can check it.
 */
export function createSurvivor(): Bot {
  const longSearches: LongSearches = new WeakMap();

  return (game, player) => {
    const snake = game.snakes[player];
    if (!snake) return undefined;
    const { head, length, fedAt } = snake;
    const outlook = lookAround(game, snake, player);
    const distanceOf = measureDistances(outlook, player, head, longSearches);
    const hunger = (game.tick - fedAt) / game.cols / game.rows;
    // Heading away from the food now and then breaks a loop.
    const strays =
      isTickToStray(game.tick, player) && (hunger > STRAYS_AFTER || isStandOff(game, snake));

    let best;
    let lowest = Infinity;
    for (const move of game.safeMoves(player)) {
      // A mode may let a snake wait at an edge, which brings it no nearer to anything.
      const to = game.neighbor(head, move) ?? head;
      const distance = to === head ? 2 * FAR : distanceOf(to);
      const cramp = crampAt(outlook, to, distance ? 0 : outlook.bite, length * (3 - hunger / 3));
      const risk = hunger > RECKLESS_AFTER ? 0 : cramp + Number(isContested(game, player, to));
      // The least risk outweighs any distance.
      const detour = distance && game.tileAt(to.x, to.y) ? TILE_DETOUR : 0;
      const cost = risk * 3 * FAR + (strays ? -distance : distance + detour);
      if (cost < lowest) [best, lowest] = [move, cost];
    }
    return best;
  };
}
