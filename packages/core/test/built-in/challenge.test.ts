// A mode must leave a careful player a game, and must cost one that takes no notice of it.
import { createGame, directions, type GameView, type Mode } from '@snake/core';
import { createSurvivor, evaluate } from '@snake/core/bots';
import { dizzy, gates, wings } from '@snake/core/modes';
import { expect, it } from 'vitest';
import { range } from '../support/observe.js';
import { allModes } from './play.js';

it.each(allModes)('the survivor averages 10 foods in 1,000 ticks of $name', (mode) => {
  // A game that has reached 14 has nothing more to show.
  const options = { cols: 17, rows: 15, maxTicks: 1000, targetScore: 14, modes: [mode] };
  const [player] = evaluate({ bots: [createSurvivor()], options, seeds: 2 }).players;
  expect(player.score.mean).toBeGreaterThanOrEqual(10);
});

/** The first move of a shortest way to some cells. `mayGo` says which moves the way may make. */
function towards(game: GameView, targets, mayGo: (from, to, way) => boolean) {
  const { head, direction } = game.snakes[0];
  const ways = [direction, ...directions];
  const found = new Map([[`${head.x},${head.y}`, { cell: head, first: undefined }]]);
  for (const { cell, first } of found.values()) {
    if (first && targets.some(({ x, y }) => x === cell.x && y === cell.y)) return first;
    for (const way of ways) {
      const to = game.neighbor(cell, way);
      const isNew = to && !found.has(`${to.x},${to.y}`);
      if (!isNew || !['empty', 'food'].includes(game.cellAt(to.x, to.y))) continue;
      if (mayGo(cell, to, way)) found.set(`${to.x},${to.y}`, { cell: to, first: first ?? way });
    }
  }
  return game.safeMoves()[0];
}

const apples = (game: GameView) => game.food.filter(({ kind }) => kind === 'apple');
const ignoring = (game: GameView) => towards(game, apples(game), () => true);

/** The same bot, told each mode's rule. */
const heeding = {
  dizzy: (game) =>
    towards(
      game,
      apples(game),
      (_, to) => !game.food.some(({ x, y, kind }) => kind === 'rotten' && x === to.x && y === to.y),
    ),
  gates: (game) =>
    towards(game, apples(game), (from, to, way) => {
      const across = ['up', 'down'].includes(way) ? 'gate-horizontal' : 'gate-vertical';
      return [from, to].every(({ x, y }) => game.tileAt(x, y) !== across);
    }),
  wings: (game) => towards(game, game.goals(), () => true),
};

function foodsOf(bot, mode: Mode): number {
  return range(12).reduce((foods, seed) => {
    const game = createGame({ seed, cols: 17, rows: 15, maxTicks: 150, modes: [mode] });
    while (!game.result) {
      game.turn(bot(game) ?? 'up');
      game.step();
    }
    return foods + game.score;
  }, 0);
}

it.each([dizzy, gates, wings])(
  'gives a bot that ignores $name under three foods in four',
  (mode) => {
    expect(foodsOf(ignoring, mode)).toBeLessThan(0.75 * foodsOf(heeding[mode.name], mode));
  },
);
