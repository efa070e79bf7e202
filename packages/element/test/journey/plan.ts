// Finds a way to the next food that a person could steer, by trying moves on copies of the game.
import { directions, type Cell, type Direction, type Game, type GameEvent } from '@snake/core';
import type { Moves } from './run.js';

export interface Habits {
  /** How many ticks a turn is worth avoiding. */
  readonly turnCost: number;
  readonly turnsPerSecond: number;
  /** For how many ticks past the food the snake must be able to live on. */
  readonly foresight: number;
}

interface Way {
  readonly game: Game;
  readonly moves: Moves;
  readonly cost: number;
  readonly estimate: number;
  readonly hasArrived?: boolean;
}

const MOST_TRIES = 1500;
/** What it costs, in ticks, to turn before one has had time to look, and to eat rot or push amiss. */
const HASTE = 12;
const BLUNDER = 12;

const keyOf = ({ x, y }: Cell) => y * 32 + x;

export function play(game: Game, move: Direction | undefined): readonly GameEvent[] {
  if (move) game.turn(move);
  return game.step();
}

export const isCrash = ({ type }: GameEvent) => type === 'die' || type === 'respawn';

export const hasEmitted = (events: readonly GameEvent[], name: string) =>
  events.some((event) => event.type === 'mode' && event.name === name);

function canLiveOn(game: Game, ticks: number, budget = { tries: 100 }): boolean {
  if (!ticks || game.result) return true;
  return game.safeMoves().some((move) => {
    const next = game.clone();
    return (
      budget.tries-- > 0 && !play(next, move).some(isCrash) && canLiveOn(next, ticks - 1, budget)
    );
  });
}

/** Returns a function that gives the moves between two cells, round the walls that stand now. */
function measure(game: Game): (from: Cell, to: Cell) => number {
  const fields = new Map<number, Map<number, number>>();
  function fieldRound(centre: Cell) {
    const [field, cells] = [new Map([[keyOf(centre), 0]]), [centre]];
    for (const cell of cells) {
      for (const next of directions.map((way) => game.neighbor(cell, way) ?? cell)) {
        if (field.has(keyOf(next))) continue;
        field.set(keyOf(next), field.get(keyOf(cell))! + 1);
        if (game.cellAt(next.x, next.y) !== 'wall' || game.tileAt(next.x, next.y)) cells.push(next);
      }
    }
    return field;
  }
  return (from, to) => {
    if (!fields.has(keyOf(to))) fields.set(keyOf(to), fieldRound(to));
    return fields.get(keyOf(to))!.get(keyOf(from)) ?? 99;
  };
}

const openApples = (game: Game) =>
  game.food.filter(({ x, y, kind }) => kind === 'apple' && game.cellAt(x, y) === 'food');

/**
 * The moves to a bite or, while all food is shut in, to what opens it. `past` is the game so far.
 * It turns in its first `lookTicks` only if it must. With no way there, it is one safe move.
 */
export function plan(game: Game, past: Moves, lookTicks: number, habits: Habits): Moves {
  const distance = measure(game);
  const ticksPerSecond = Math.ceil(1000 / game.tickMs);
  const recent = past.slice(-ticksPerSecond);
  const isRested = (moves: Moves) =>
    [...recent, ...moves].slice(1 - ticksPerSecond).filter(Boolean).length < habits.turnsPerSecond;

  function extend({ game: from, moves, cost }: Way, move: Direction | undefined): Way[] {
    const next = from.clone();
    const events = play(next, move);
    if (events.some(isCrash)) return [];
    const { head, direction } = from.snakes[0];
    const isLastMoment = move && !from.safeMoves().includes(direction);
    if (move) cost += habits.turnCost + (isLastMoment ? 1.5 : 0);
    if (move && moves.length < lookTicks) cost += HASTE;
    cost += keyOf(head) === keyOf(next.snakes[0].head) ? 3 : 1;

    const isUnderHead = (cell: Cell) => next.snakes.some(({ head }) => keyOf(head) === keyOf(cell));
    const hasOpened = events.length > 0 && from.goals().some(isUnderHead);
    if (hasEmitted(events, 'stagger') || (hasEmitted(events, 'push') && !hasOpened))
      cost += BLUNDER;
    const hasArrived = next.score > game.score || (!openApples(from).length && hasOpened);
    const aims = openApples(next).length ? openApples(next) : next.goals();
    const left = next.snakes.flatMap(({ head }) => aims.map((aim) => distance(head, aim)));
    const estimate = cost + (hasArrived ? 0 : 1.3 * Math.min(99, ...left));
    return [{ game: next, moves: [...moves, move], cost, estimate, hasArrived }];
  }

  const ways: Way[] = [{ game, moves: [], cost: 0, estimate: 0 }];
  const visits = new Map<string, number>();
  for (let tries = 0; ways.length && tries < MOST_TRIES; tries++) {
    const best = ways.reduce((low, way, i) => (way.estimate <= ways[low].estimate ? i : low), 0);
    const [way] = ways.splice(best, 1);
    // The next food may call for a turn at once.
    const isReady = way.hasArrived && isRested(way.moves);
    if (isReady && canLiveOn(way.game, habits.foresight)) return way.moves;
    if (way.hasArrived || way.game.result) continue;
    const { head, direction } = way.game.snakes[0];
    const place = keyOf(head) + direction;
    visits.set(place, (visits.get(place) ?? 0) + 1);
    if (visits.get(place)! > 3) continue;
    const turns = isRested(way.moves) ? way.game.safeMoves().filter((to) => to !== direction) : [];
    ways.push(...[undefined, ...turns].flatMap((move) => extend(way, move)));
  }

  const { direction } = game.snakes[0];
  const escapes = [direction, ...game.safeMoves()].map((to) => (to === direction ? undefined : to));
  const start = { game, moves: [], cost: 0, estimate: 0 };
  const lasts = (way: Way) => canLiveOn(way.game, habits.foresight);
  return escapes.flatMap((move) => extend(start, move)).find(lasts)?.moves ?? [escapes.at(-1)];
}
