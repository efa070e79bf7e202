import { distance } from '../../definitions/distance.js';
import type { Bot } from '../../types/bot.js';
import type { GameView, SnakeView } from '../../types/game.js';
import type { Cell } from '../../types/geometry.js';
import { measureDistances, type LongSearches } from './distances.js';
import { Marks } from './marks.js';
import { BUDGET, FAR, lookAround, type Outlook } from './outlook.js';
import { spread } from './search.js';

/** Hunger is counted in tours of the board: ticks since the last meal, over the cells. */
const STRAYS_AFTER = 1;
const RECKLESS_AFTER = 9;
const STAND_OFF_CELLS = 4;

/** True on about one tick in seven, with no short period, and never for two snakes at once. */
const isTickToStray = (tick: number, place: number): boolean => (tick ** 2 % 1009) % 7 === place;

/** A tile that is no target may be a mode's warning, so it is worth this many moves to keep off one. */
const TILE_DETOUR = 4;

/** The least risk outweighs any distance. */
const RISK = 3 * FAR;
/** A mode may let a snake wait at a wall. That is safe, but leads nowhere, so any risk is better. */
const WAIT = 2 * BUDGET * RISK;

function isContested(game: GameView, place: number, { x, y }: Cell): boolean {
  return game.snakes.some(
    ({ head }, rival) =>
      rival !== place &&
      game.safeMoves(rival).some((move) => {
        const to = game.neighbor(head, move) ?? head;
        return to.x === x && to.y === y;
      }),
  );
}

/** Two careful snakes can circle one food for ever, each keeping out of the other's reach. */
const isStandOff = ({ snakes, tick, cols, rows }: GameView, snake: SnakeView): boolean =>
  tick - snake.fedAt > cols + rows &&
  snakes.some(
    ({ alive, player, head }) =>
      alive && player !== snake.player && distance(head, snake.head) <= STAND_OFF_CELLS,
  );

/** 0 if a cell has a way out: the tail, or enough room that is not just a long dead end. */
const crampAt = (
  outlook: Outlook,
  cell: Cell,
  steps: Marks,
  tailDelay: number,
  enoughRoom: number,
): number =>
  spread(
    outlook,
    [cell],
    steps,
    (key, step, found) =>
      step + 2 - tailDelay >= (outlook.freeAfter.get(key) ?? FAR) || found > step + enoughRoom,
  );

/**
 * A bot for any rules. It takes the shortest way to food or a mode's goal, but keeps out of a rival's reach and
 * out of any small space from which it could not follow its own tail. The hungrier it is, the less
 * room it makes do with. Its move depends only on what a snapshot holds, so a server can check it.
 */
export function createSurvivor(): Bot {
  const longSearches: LongSearches = new WeakMap();
  const [freeAfter, steps] = [new Marks(), new Marks()];

  return (game, place) => {
    const snake = game.snakes[place];
    if (!snake) return undefined;
    const { head, length, fedAt } = snake;
    const hunger = (game.tick - fedAt) / game.cols / game.rows;
    // A mode's bad food may lie in the only way to the good.
    const isPicky = hunger <= STRAYS_AFTER || !game.options.modes;
    const outlook = lookAround(game, place, freeAfter, isPicky);
    const distanceOf = measureDistances(outlook, place, head, steps, longSearches);
    // Heading away from the food now and then breaks a loop.
    const strays =
      isTickToStray(game.tick, place) && (hunger > STRAYS_AFTER || isStandOff(game, snake));

    const choices = game.safeMoves(place).map((move) => {
      const to = game.neighbor(head, move) ?? head;
      const distance = distanceOf(to);
      const waits = to === head || (distance !== 0 && game.cellAt(to.x, to.y) === 'wall');
      const detour = distance && game.tileAt(to.x, to.y) ? TILE_DETOUR : 0;
      return { move, to, distance, cost: waits ? WAIT : strays ? -distance : distance + detour };
    });

    let best;
    let lowest = Infinity;
    // Risk only adds to a cost, so most moves are ruled out before the dear search for it.
    for (const { move, to, distance, cost } of choices.sort((a, b) => a.cost - b.cost)) {
      if (cost >= lowest) break;
      if (hunger > RECKLESS_AFTER) return move;
      const tailDelay = distance ? 0 : outlook.bite;
      const cramp = crampAt(outlook, to, steps, tailDelay, length * (3 - hunger / 3));
      const withRisk = (cramp + Number(isContested(game, place, to))) * RISK + cost;
      if (withRisk < lowest) [best, lowest] = [move, withRisk];
    }
    return best;
  };
}
