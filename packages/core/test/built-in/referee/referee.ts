// Judges whether a person can play a game. It knows no mode or tile by name, and shares no code
// with the modes.
import { createGame, type Cell, type Food, type Game, type GameOptions } from '@snake/core';
import { cellsOf } from '../../support/observe.js';
import { Foul } from './foul.js';
import { after, canSurvive, dice, findMeal, follow, gap, isAt } from './search.js';
import { watch } from './watch.js';

/** How often a food is tried for, with a wait between the tries, before it is out of reach. */
const TRIES = 6;
const WAIT_TICKS = 30;
/** A head that is steered every way for this long, and stays put, is stuck. */
const STILL_TICKS = 40;

/** The food that a meal has brought, and what else was on the board by then. */
interface Serving {
  readonly food: readonly Cell[];
  readonly heads: readonly Cell[];
  readonly bodies: readonly Cell[];
  readonly terrain: readonly Cell[];
}

const has = (cells: readonly Cell[], cell: Cell) => cells.some((other) => isAt(other, cell));

const isOrdinary = (game: Game, { kind }: Food) =>
  game.options.foodKinds.some((each) => each.kind === kind && each.weight);

/** The tiles that are there from the start are those that come with food, so they are no terrain. */
function servingOf(game: Game, firstTiles: readonly unknown[]): Serving {
  const isTerrain = ({ x, y }: Cell) =>
    game.tileAt(x, y) ? !firstTiles.includes(game.tileAt(x, y)) : game.cellAt(x, y) === 'wall';
  return {
    food: game.food.filter((each) => isOrdinary(game, each)),
    heads: game.snakes.map(({ head }) => head),
    bodies: game.snakes.flatMap((snake) => snake.body()),
    terrain: cellsOf(game).filter(isTerrain),
  };
}

/** The search may miss a meal that takes a long snake a tour of the board. */
const isCrowded = ({ snakes, cols, rows }: Game) =>
  snakes.reduce((sum, { length, growth }) => sum + length + growth, 0) > (cols * rows) / 3;

/** A snake that would not survive one more cell has outgrown its room, wherever its food lies. */
function canGrow(game: Game): boolean {
  const grown = game.clone();
  game.snakes.forEach((_, player) => grown.edit({ type: 'grow', player, by: 1 }));
  return canSurvive(grown, WAIT_TICKS);
}

/** Plays for some meals, each after a stroll, and returns the food that each has brought. */
function play(game: Game, meals: number, style: number): Serving[] {
  const playTick = watch(game);
  const firstTiles = cellsOf(game)
    .map(({ x, y }) => game.tileAt(x, y))
    .filter(Boolean);
  const servings = [servingOf(game, firstTiles)];
  let isServed = true;
  let target: Food | undefined;
  const isOver = () => !!game.result || !game.snakes[0].alive;

  function move(direction): void {
    const before = game.food;
    const events = playTick(direction);
    target &&= follow(target, before, game, events);
    if (events.some((event) => event.type === 'eat' && isOrdinary(game, event as never)))
      isServed = false;
    if (isServed || !game.food.some((food) => isOrdinary(game, food))) return;
    servings.push(servingOf(game, firstTiles));
    isServed = true;
  }

  function stroll(ticks: number): void {
    for (let left = ticks; left > 0 && !isOver(); left--) {
      const safe = game.safeMoves();
      const first = dice(style, game.tick) % 3;
      const ways = [...safe.slice(first), ...safe.slice(0, first)];
      // Going straight on for a while is what runs a careless player into corners.
      if (dice(style, game.tick >> 3) % 2 && safe.includes(game.snakes[0].direction))
        ways.unshift(game.snakes[0].direction);
      move(ways.find((way) => canSurvive(after(game, way)[0], ticks > 8 ? 6 : 2)));
    }
  }

  for (let round = 0; servings.length <= meals && round < meals * 10 && !isOver(); round++) {
    stroll(game.food.length ? dice(style, round) % 8 : 1);
    target = game.food[dice(round, style) % 4 ? 0 : game.food.length - 1];
    for (let tries = 1; target && !isOver(); tries++) {
      const plan = findMeal(game, target, style, tries % 2 === 0);
      if (plan) {
        plan.forEach(move);
        break;
      }
      // A snake that has trapped itself proves nothing.
      if (!canSurvive(game, WAIT_TICKS)) return servings;
      if (tries === TRIES) {
        if (isCrowded(game) || !canGrow(game)) return servings;
        throw new Foul('food', `no play eats ${target.x},${target.y} and lives`, game);
      }
      stroll(WAIT_TICKS);
    }
  }
  return servings;
}

/** Whether one game had a body on a cell, or near it a head or some terrain that the other lacked. */
function wasTaken(cell: Cell, here: Serving, there: Serving): boolean {
  const isOwn = (other: Cell) => !has(there.terrain, other) && !has(here.food, other);
  return (
    has(here.bodies, cell) ||
    here.heads.some((head) => gap(head, cell) <= 4) ||
    here.terrain.some((other) => gap(other, cell) <= 3 && isOwn(other))
  );
}

function differs(one: Serving, other: Serving): boolean {
  const odd = [...one.food, ...other.food].filter(
    (cell, _, all) => all.filter((each) => isAt(each, cell)).length < 2,
  );
  return odd.length > 0 && !odd.some((c) => wasTaken(c, one, other) || wasTaken(c, other, one));
}

/** Plays a game for some meals, and throws a `Foul` at the first rule that it breaks. */
export function referee(options: GameOptions, meals: number): Game {
  const game = createGame(options);
  if (!canSurvive(game, 12)) throw new Foul('start', 'no way of steering survives', game);
  play(game, meals, 0);
  return game;
}

/** Plays with no plan, towards food or at random, which finds corners that a plan keeps out of. With a life to spare, it now and then stops steering. */
export function refereeCarelessly(options: GameOptions, ticks: number): Game {
  const game = createGame(options);
  const playTick = watch(game);
  const [snake] = game.snakes;
  const style = dice(...[...game.seed].map((sign) => sign.charCodeAt(0)));
  for (let movedAt = 0; game.tick < ticks && snake.alive && !game.result;) {
    const { head } = snake;
    const [aim = head] = [...game.goals(), ...game.food];
    const far = (way) => gap(game.neighbor(head, way) ?? head, aim);
    const safe = game.safeMoves().sort((a, b) => far(a) - far(b));
    const isAimless = dice(style, game.tick >> 3) % 3 === 0 || game.tick - movedAt > 4;
    const isAbsent = snake.lives > 1 && dice(style, game.tick >> 4) % 3 === 0;
    playTick(isAbsent ? undefined : safe[isAimless ? dice(style, game.tick) % safe.length : 0]);
    if (isAbsent || !isAt(snake.head, head)) movedAt = game.tick;
    if (game.tick - movedAt > STILL_TICKS) throw new Foul('stuck', 'the head cannot move', game);
  }
  return game;
}

/** Plays a game with one food at a time in two ways, and also compares the food that each got. */
export function refereeTwice(options: GameOptions, meals: number): Game {
  const games = [createGame(options), createGame(options)];
  const [one, other] = games.map((game, style) => play(game, meals, style + 1));
  const odd = one.flatMap((serving, i) => (other[i] && differs(serving, other[i]) ? i : []));
  // One difference can have a cause that is further off. A game that has drifted shows many.
  if (odd.length > 1)
    throw new Foul('same food', `two players differ after meals ${odd}`, games[0]);
  return games[0];
}
