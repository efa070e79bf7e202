// Finds ways to play by trying moves on copies of a game, so it knows no rule.
import type { Cell, Direction, Food, Game, GameEvent, GameView } from '@snake/core';

/** A move for each tick. With none, the snake goes straight on. */
export type Play = (Direction | undefined)[];

export const gap = (a: Cell, b: Cell) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
export const isAt = (a: Cell, b: Cell) => !gap(a, b);

/** A number that looks random, and follows from some others. */
export const dice = (...numbers: number[]) =>
  numbers.reduce((sum, each) => Math.imul(sum ^ (sum >>> 15) ^ each, 0x2c1b3c6d), 0x9e37) >>> 8;

/** Plays a tick. Player 0 makes the move, and its rivals wander. */
export function step(game: Game, move: Direction | undefined): readonly GameEvent[] {
  if (move) game.turn(move);
  for (let rival = 1; rival < game.options.players; rival++) {
    const safe = game.safeMoves(rival);
    const keepsOn = safe.includes(game.snakes[rival].direction) && dice(game.tick, rival) % 4;
    if (safe.length && !keepsOn) game.turn(safe[dice(rival, game.tick) % safe.length], rival);
  }
  return game.step();
}

/** The event in which player 0 has lost a life, its last or not. */
export const crashIn = (events: readonly GameEvent[]) =>
  events.find(
    (event): event is Extract<GameEvent, { type: 'die' | 'respawn' }> =>
      (event.type === 'die' || event.type === 'respawn') && event.player === 0,
  );

export function after(game: Game, move: Direction | undefined): [Game, readonly GameEvent[]] {
  const next = game.clone();
  return [next, step(next, move)];
}

/** Whether some way of steering keeps player 0 from crashing for some ticks, or to the game's end. */
export function canSurvive(game: Game, ticks: number, budget = { tries: ticks * 25 }): boolean {
  if (!game.snakes[0].alive) return false;
  if (!ticks || game.result) return true;
  return game.safeMoves().some((move) => {
    if (budget.tries-- <= 0) return false;
    const [next, events] = after(game, move);
    return !crashIn(events) && canSurvive(next, ticks - 1, budget);
  });
}

/** Where a food is after a tick, or nothing if it has gone. */
export function follow(
  food: Food,
  before: readonly Food[],
  game: GameView,
  events: readonly GameEvent[],
): Food | undefined {
  const kin = game.food.filter(({ kind }) => kind === food.kind);
  const stayed = kin.find((each) => isAt(each, food));
  if (stayed || events.some(({ type }) => type !== 'mode')) return stayed;
  // With no food eaten or added, one that has moved keeps its place in the list.
  const place = before
    .filter(({ kind }) => kind === food.kind)
    .findIndex((each) => isAt(each, food));
  return before.length === game.food.length ? kin[place] : undefined;
}

/** More than any distance, so that a food that has been opened comes before one that is shut. */
const OPENING = 1000;

interface Node {
  readonly game: Game;
  readonly food: Food;
  readonly play: Play;
}

/** Each safe move, with how far it leaves the head from the food, or else from what opens it. */
function optionsAt(node: Node, style: number) {
  const { game, food, play } = node;
  const goals = game.cellAt(food.x, food.y) === 'food' ? [] : game.goals();
  const aims = goals.length ? goals : [food];
  const { head } = game.snakes[0];
  return game.safeMoves().map((move, i) => {
    const to = game.neighbor(head, move) ?? head;
    const far = Math.min(...aims.map((aim) => gap(to, aim)));
    return {
      node,
      move,
      cost: (goals.length && OPENING) + far + play.length / 8 + (dice(style, i) % 8) / 100,
    };
  });
}

/**
 * A play after which a food has gone, however that came about, and player 0 lives on. `style`
 * chooses between ways that are equally good. A patient search comes back to a place whenever the
 * walls have changed, which finds a way that opens only after a wait.
 */
export function findMeal(
  game: Game,
  food: Food,
  style: number,
  isPatient = false,
): Play | undefined {
  const open = optionsAt({ game, food, play: [] }, style);
  let tries = isPatient ? 15_000 : 3000;
  const visits = new Map<string, number>();
  while (open.length && tries-- > 0) {
    const best = open.reduce((low, { cost }, i) => (cost <= open[low].cost ? i : low), 0);
    const [{ node, move }] = open.splice(best, 1);
    const [next, events] = after(node.game, move);
    const { head, direction } = next.snakes[0];
    if (crashIn(events)) continue;
    const play = [...node.play, move];
    const left = !next.result && follow(node.food, node.game.food, next, events);
    if (!left) {
      if (canSurvive(next, 10)) return play;
      tries -= 20;
      continue;
    }
    // A place is worth a second visit, since the body or the board may have changed.
    const place = `${head.x},${head.y}${direction}${left.x},${left.y} ${next.goals().length} ${isPatient && next.edits}`;
    visits.set(place, (visits.get(place) ?? 0) + 1);
    if (visits.get(place)! <= 2) open.push(...optionsAt({ game: next, food: left, play }, style));
  }
  return undefined;
}
