import type { GameView, SnakeView } from '../../types/game.js';
import type { Cell } from '../../types/geometry.js';
import type { Bot } from '../bot.js';
import { BUDGET, FAR, keyOf, lookAround, type Outlook } from './outlook.js';
import { searchFrom, spread, type Search } from './search.js';

/** Hunger is counted in tours of the board: ticks since the food changed, over the cells. */
const STRAYS_AFTER = 1;
const RECKLESS_AFTER = 9;

/** The food and edits as last seen, the tick when they changed, and a search from that food. */
interface Scent {
  readonly food: GameView['food'];
  readonly edits: number;
  readonly since: number;
  search?: Search;
}

/**
 * The steps from the nearest food to each cell found so far. A small search is redone each tick. A
 * large one is carried on until it reaches the head, and dropped if it is shut in, since the snake
 * that is in its way will move.
 */
function stepsFromFood(outlook: Outlook, scent: Scent, head: number): Search['steps'] {
  if (!scent.search || scent.search.steps.size < BUDGET) scent.search = searchFrom(outlook.meals);
  const { search } = scent;
  if (!search.steps.has(head) && spread(outlook, search, (key) => key === head)) {
    scent.search = undefined;
  }
  return search.steps;
}

function isContested(game: GameView, player: number, cell: Cell): boolean {
  return game.snakes.some(
    ({ head }, rival) =>
      rival !== player &&
      game
        .safeMoves(rival)
        .some((move) => keyOf(game.neighbor(head, move) as Cell) === keyOf(cell)),
  );
}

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
 * A bot for any rules. It takes the shortest way to food, but keeps out of a rival's reach and
 * out of any small space from which it could not follow its own tail. The hungrier it is, the less
 * room it makes do with.
 */
export function createSurvivor(): Bot {
  const scents = new WeakMap<SnakeView, Scent>();

  return (game, player) => {
    const { food, edits, tick } = game;
    const snake = game.snakes[player];
    if (!snake) return undefined;
    const { head, length } = snake;

    let scent = scents.get(snake);
    if (scent?.food !== food || scent.edits !== edits) {
      scents.set(snake, (scent = { food, edits, since: tick }));
    }
    const outlook = lookAround(game, snake);
    const steps = stepsFromFood(outlook, scent, keyOf(head));
    const { x, y } = outlook.meals[0] ?? head;
    const hunger = (tick - scent.since) / game.cols / game.rows;
    // Heading away from the food on about one tick in seven, with no short period, breaks a loop.
    const strays = hunger > STRAYS_AFTER && (tick ** 2 % 1009) % 7 === player;

    let best;
    let lowest = Infinity;
    for (const move of game.safeMoves(player)) {
      const to = game.neighbor(head, move) as Cell;
      const distance = steps.get(keyOf(to)) ?? FAR + (to.x - x) ** 2 + (to.y - y) ** 2;
      const cramp = crampAt(outlook, to, distance ? 0 : outlook.bite, length * (3 - hunger / 3));
      const risk = hunger > RECKLESS_AFTER ? 0 : cramp + Number(isContested(game, player, to));
      // The least risk outweighs any distance.
      const cost = risk * 3 * FAR + (strays ? -distance : distance);
      if (cost < lowest) [best, lowest] = [move, cost];
    }
    return best;
  };
}
