// Boards as text. To a map's signs, a picture adds:
//   a b c d  the body of each player      x  the head of a dead snake
//   *        an apple                     P  any other food, by its kind's first letter
import { createGame, directions, type Game, type GameOptions, type GameView } from '@snake/core';
import { expect } from 'vitest';
import { range } from './observe.js';

const arrows = { up: '^', right: '>', down: 'v', left: '<' };
const signOf = (kind: string): string => (kind === 'apple' ? '*' : kind[0].toUpperCase());
const linesOf = (text: string): string[] => text.trim().split(/\s*\n\s*/);

export function draw(game: GameView): string[] {
  const rows = range(game.rows).map((y) =>
    range(game.cols).map((x): string => (game.cellAt(x, y) === 'wall' ? '#' : '.')),
  );
  game.portals.forEach((pair, i) => pair.forEach(({ x, y }) => (rows[y][x] = String(i))));
  for (const { x, y, kind } of game.food) rows[y][x] = signOf(kind);
  for (const alive of [false, true]) {
    game.snakes.forEach((snake, player) => {
      if (snake.alive !== alive) return;
      snake.body().forEach(({ x, y }, i) => {
        const head = alive ? arrows[snake.direction] : 'x';
        if (game.cellAt(x, y) === 'snake') rows[y][x] = i === 0 ? head : 'abcd'[player];
      });
    });
  }
  return rows.map((row) => row.join(''));
}

export function expectBoard(game: GameView, picture: string): void {
  expect(draw(game).join('\n')).toBe(linesOf(picture).join('\n'));
}

/** The game in a picture of straight snakes. No food is refilled unless `food` is given. */
export function scene(picture: string, options: GameOptions = {}): Game {
  const game = createGame({
    seed: 'scene',
    food: 0,
    length: picture.split('a').length,
    map: picture.replace(/[a-d*A-Z]/g, '.'),
    ...options,
  });
  for (const cell of game.food) game.edit({ type: 'remove-food', cell });
  linesOf(picture).forEach((line, y) => {
    [...line].forEach((sign, x) => {
      const food = game.options.foodKinds.find(({ kind }) => signOf(kind) === sign);
      if (food) game.edit({ type: 'add-food', kind: food.kind, cell: { x, y } });
    });
  });
  return game;
}

interface Script extends GameOptions {
  /** For each player, a letter a tick: u, r, d, l, or a dot for no press. */
  turns?: string[];
  /** Runs once, before the first tick. */
  first?: (game: Game) => void;
}

/** Plays pictures that stand side by side, a tick apart, and checks each against the game. */
export function film(strip: string, { turns = [], first, ...options }: Script = {}) {
  const rows = linesOf(strip).map((line) => line.split(/ +/));
  const game = scene(rows.map(([opening]) => opening).join('\n'), options);
  const frames = [draw(game)];
  first?.(game);
  const events = range(rows[0].length - 1).flatMap((tick) => {
    turns.forEach((letters, player) => {
      const direction = directions.find((name) => name[0] === letters[tick]);
      if (direction) game.turn(direction, player);
    });
    const raised = game.step();
    frames.push(draw(game));
    return raised;
  });
  const played = rows.map((_, y) => frames.map((frame) => frame[y]));
  const print = (cells: string[][]) => cells.map((row) => row.join('  ')).join('\n');
  expect(print(played)).toBe(print(rows));
  return { game, events, deaths: events.filter((event) => event.type === 'die') };
}
