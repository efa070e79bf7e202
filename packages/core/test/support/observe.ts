// All that can be seen of a game, as plain data, from the engine and from the model alike.
import { isDeepStrictEqual } from 'node:util';
import { directions, type Cell, type CellContent, type GameView } from '@snake/core';
import { expect } from 'vitest';
import { place } from '../model/grid.js';
import { safeMoves } from '../model/judge.js';
import type { Model } from '../model/state.js';

export const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

export const cellsOf = ({ cols, rows }: GameView): Cell[] =>
  range(cols * rows).map((i) => ({ x: i % cols, y: Math.floor(i / cols) }));

/** As `toEqual`, but quick when it passes, for use on every tick. */
export function expectSame(actual: unknown, expected: unknown, message?: string): void {
  if (!isDeepStrictEqual(actual, expected)) expect(actual, message).toEqual(expected);
}

const signs = { empty: '.', wall: '#', snake: 'o', food: '*', portal: '@' };

const rowsOf = (cols: number, rows: number, at: (x: number, y: number) => CellContent): string[] =>
  range(rows).map((y) => range(cols).reduce((row, x) => row + signs[at(x, y)], ''));

export function observe(game: GameView) {
  const { status, result, tick, tickMs, elapsedMs, level, edits, score, food } = game;
  return {
    ...{ status, result, tick, tickMs, elapsedMs, level, edits, score, food },
    ofModes: {
      edited: game.edited,
      changedCells: game.changedCells,
      tiles: cellsOf(game).map(({ x, y }) => game.tileAt(x, y)),
      states: (game.options.modes ?? []).map(({ name }) => game.modeState(name)),
    },
    board: rowsOf(game.cols, game.rows, (x, y) => game.cellAt(x, y)),
    snakes: game.snakes.map((snake, player) => {
      const { head, tail, previousHead, previousTail, direction, length, growth } = snake;
      return {
        ...{ head, tail, previousHead, previousTail, direction, length, growth },
        alive: snake.alive,
        lives: snake.lives,
        score: snake.score,
        eaten: snake.eaten,
        fedAt: snake.fedAt,
        body: snake.body(),
        segments: range(length + 2).map((i) => snake.segment(i)),
        safeMoves: game.safeMoves(player),
        withoutMercy: game.options.modes && game.safeMoves(player, { mercy: false }),
      };
    }),
  };
}

export function observeModel(model: Model): ReturnType<typeof observe> {
  const { status, result, tick, tickMs, elapsedMs, level, edits, food, grid } = model;
  return {
    ...{ status, result, tick, tickMs, elapsedMs, level, edits, food },
    score: model.score(model.snakes[0]),
    ofModes: {
      edited: model.edited,
      changedCells: model.changed,
      tiles: grid.cells.map(model.tileAt),
      states: model.runs.map(({ state }) => state),
    },
    board: rowsOf(grid.cols, grid.rows, (x, y) => model.cellAt({ x, y })),
    snakes: model.snakes.map((snake, player) => {
      const body = snake.body.map(place);
      const tail = body[body.length - 1];
      return {
        head: body[0],
        tail,
        previousHead: place(snake.previousHead),
        previousTail: place(snake.vacated ?? tail),
        direction: snake.direction,
        length: body.length,
        growth: snake.owed,
        alive: snake.alive,
        lives: snake.lives,
        score: model.score(snake),
        eaten: model.lead(snake).eaten,
        fedAt: model.lead(snake).lastMeal,
        body,
        segments: [...snake.body, snake.vacated, undefined],
        safeMoves: safeMoves(model, player),
        withoutMercy: model.options.modes && safeMoves(model, player, false),
      };
    }),
  };
}

export function expectSameWays(game: GameView, { grid }: Model): void {
  expectSame(game.portals, grid.portals);
  for (const cell of grid.cells.filter((cell) => !grid.twin(cell))) {
    const targets = directions.map((direction) => grid.target(cell, direction));
    expectSame(
      directions.map((direction) => game.neighbor(cell, direction)),
      targets.map((target) => (grid.has(target) ? target : undefined)),
      `neighbors of ${cell.x},${cell.y}`,
    );
  }
}

/** The part of an observation that the golden files hold. */
export function outcomeOf(seen: ReturnType<typeof observe>) {
  const { status, result, tick, tickMs, elapsedMs, level, edits, score, food, board, snakes } =
    seen;
  return {
    ...{ status, tick, tickMs, elapsedMs, level, edits, score, food, board },
    result: result ?? null,
    snakes: snakes.map(({ head, direction, length, growth, alive, score, eaten }) => ({
      head,
      direction,
      length,
      growth,
      alive,
      score,
      eaten,
    })),
  };
}
