// Seeded players for tests. They are not the shipped bots, so tuning those changes no test.
import {
  createGame,
  directions,
  SnakeError,
  type Direction,
  type Edit,
  type Game,
  type GameView,
} from '@snake/core';
import { distance } from '../model/grid.js';
import { anyEdit } from './any-edit.js';
import type { Match } from './any-rules.js';

export class Pilot {
  private state: number;

  constructor(private readonly habits: Omit<Match, 'options'>) {
    this.state = habits.luck;
  }

  private random(): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return this.state / 2 ** 32;
  }

  private pick<T>(items: readonly T[]): T {
    return items[Math.floor(this.random() * items.length)];
  }

  /** The presses before the next tick: mostly a safe move towards food, at times any three keys. */
  presses(game: GameView): [Direction, number][] {
    return game.snakes.flatMap((snake, player): [Direction, number][] => {
      if (this.random() < this.habits.slips)
        return [0, 1, 2].map(() => [this.pick(directions), player]);
      const costs = game.safeMoves(player).map((direction) => {
        const cell = game.neighbor(snake.head, direction) ?? snake.head;
        const nearest = Math.min(99, ...game.food.map((food) => distance(food, cell)));
        return { direction, cost: nearest + 3 * this.random() };
      });
      const [best] = costs.sort((a, b) => a.cost - b.cost);
      return best ? [[best.direction, player]] : [];
    });
  }

  /** The edits before the next tick. Some of them cannot be made. */
  edits(game: GameView): Edit[] {
    if (this.random() >= this.habits.meddling) return [];
    const change = anyEdit(game, (bound) => Math.floor(this.random() * bound));
    return [change, ...this.edits(game)];
  }

  /** Makes the edits and presses that come before a tick. */
  act(game: Game): void {
    for (const change of this.edits(game)) tryEdit(game, change);
    for (const [direction, player] of this.presses(game)) game.turn(direction, player);
  }

  play(game: Game, ticks: number): Game {
    for (let i = 0; i < ticks && !game.result; i++) {
      this.act(game);
      game.step();
    }
    return game;
  }
}

export function tryEdit(game: Game, change: Edit): Edit | undefined | 'refused' {
  try {
    return game.edit(change);
  } catch (error) {
    if (error instanceof SnakeError) return 'refused';
    throw error;
  }
}

export const playMatch = (match: Match, ticks: number): Game =>
  new Pilot(match).play(createGame(match.options), ticks);

/** The way round a cycle through every cell of an open board with an even number of rows. */
export function alongCycle({ cols, rows, snakes: [{ head }] }: GameView): Direction {
  if (head.x === 0) return head.y === 0 ? 'right' : 'up';
  if (head.y % 2 === 0) return head.x === cols - 1 ? 'down' : 'right';
  return head.x === 1 && head.y < rows - 1 ? 'down' : 'left';
}

/** Follows the cycle. On a board of 4n rows, the usual start is on it. */
export function cycle(game: Game, ticks = Infinity): Game {
  for (let i = 0; i < ticks && !game.result; i++) {
    game.turn(alongCycle(game));
    game.step();
  }
  return game;
}
