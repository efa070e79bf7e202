import { directions } from '../index.js';
import type { GameView, SnakeView } from '../types/game.js';
import type { Cell } from '../types/geometry.js';
import type { Bot } from './bot.js';

/** The most cells that one search visits on one tick, so that no board makes a decision slow. */
const BUDGET = 2000;
/** More than any distance on a board, or its square. */
const FAR = 1e7;

/** A breadth-first search that can be carried on: the steps to each cell found, and its queue. */
type Search = [steps: Map<number, number>, queue: Iterable<[number, number]>];
/** The food and edits as last seen, the tick when they changed, and a search from that food. */
type Scent = [food: GameView['food'], edits: number, since: number, search?: Search];

const keyOf = ({ x, y }: Cell): number => (y << 10) | x;

function searchFrom(cells: Cell[]): Search {
  const steps = new Map(cells.map((cell) => [keyOf(cell), 0]));
  // A map's iterator also visits the entries that are added later, which makes it a queue.
  return [steps, steps.entries()];
}

/**
 * A bot for any rules. It takes the shortest way to food, but keeps out of a rival's reach and
 * out of any small space from which it could not follow its own tail.
 */
export function createSurvivor(): Bot {
  const scents = new WeakMap<SnakeView, Scent>();

  return (game, player) => {
    const { food, edits, tick, options, snakes } = game;
    const snake = snakes[player];
    if (!snake) return;
    const { head, length } = snake;

    /** How far the tail must move before each cell of the body is free. Poison never is. */
    const freeAfter = new Map<number, number>();
    for (let i = 1; i <= length && i < BUDGET; i++) {
      const cell = snake.segment(length - i) as Cell;
      freeAfter.set(keyOf(cell), i + snake.growth + +options.solidTail);
    }
    /** The most steps for which a bite holds up the tail. */
    const bite = Math.max(...options.foodKinds.map(({ grow }) => grow));
    const meals: Cell[] = [];
    for (const item of food) {
      const isPoison = options.foodKinds.some(({ kind, deadly }) => deadly && kind === item.kind);
      if (isPoison) freeAfter.set(keyOf(item), FAR);
      else meals.push(item);
    }

    /** Gives 0 at a goal or when out of budget. When shut in, it gives the budget left. */
    const spread = ([steps, queue]: Search, isGoal: (key: number, step: number) => boolean) => {
      let budget = BUDGET;
      for (const [fromKey, step] of queue) {
        const from = { x: fromKey & 1023, y: fromKey >> 10 };
        for (const move of directions) {
          const cell = game.neighbor(from, move) ?? from;
          const key = keyOf(cell);
          if (steps.has(key)) continue;
          if (isGoal(key, step)) budget = 1;
          const content = game.cellAt(cell.x, cell.y);
          if (content === 'empty') steps.set(key, step + 1);
          if (content === 'food' && !freeAfter.has(key)) steps.set(key, step + 1 - bite);
        }
        if (!--budget) break;
      }
      return budget;
    };

    let scent = scents.get(snake);
    if (scent?.[0] !== food || scent[1] !== edits) scents.set(snake, (scent = [food, edits, tick]));
    // A small search is redone each tick. A large one is carried on until it reaches the head, and
    // dropped if it is shut in, since the snake that is in its way will move.
    if (!scent[3] || scent[3][0].size < BUDGET) scent[3] = searchFrom(meals);
    const [steps] = scent[3];
    if (!steps.has(keyOf(head)) && spread(scent[3], (key) => key === keyOf(head))) scent.pop();

    // Hunger is counted in tours of the board. As it grows, the snake makes do with less room. After
    // one tour it strays now and then, which breaks a loop. After nine, it takes any risk.
    const hunger = (tick - scent[2]) / game.cols / game.rows;
    const strays = hunger > 1 && (tick ** 2 % 1009) % 7 === player;
    const { x, y } = meals[0] ?? head;

    let best;
    let lowest = Infinity;
    for (const move of game.safeMoves(player)) {
      const to = game.neighbor(head, move) as Cell;
      const isContested = snakes.some(
        (rival, i) =>
          i !== player &&
          game
            .safeMoves(i)
            .some((way) => keyOf(game.neighbor(rival.head, way) as Cell) === keyOf(to)),
      );
      const distance = steps.get(keyOf(to)) ?? FAR + (to.x - x) ** 2 + (to.y - y) ** 2;
      // A way out is the tail, or plenty of room that is not just a long dead end.
      const room = searchFrom([to]);
      const cramp = spread(
        room,
        (key, step) =>
          step + 2 - (distance ? 0 : bite) >= (freeAfter.get(key) ?? FAR) ||
          room[0].size > step + length * (3 - hunger / 3),
      );
      const risk = hunger > 9 ? 0 : cramp + +isContested;
      const cost = risk * 3 * FAR + (strays ? -distance : distance);
      if (cost < lowest) [best, lowest] = [move, cost];
    }
    return best;
  };
}
