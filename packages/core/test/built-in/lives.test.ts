import {
  createGame,
  directions,
  encodeReplay,
  restoreGame,
  verifyReplay,
  type Game,
  type Mode,
} from '@snake/core';
import { createSolver, createSurvivor } from '@snake/core/bots';
import { arena, arrows, dizzy, gates, phase, shields, spikes } from '@snake/core/modes';
import { expect, test } from 'vitest';
import { cellsOf, expectSame, observe } from '../support/observe.js';
import { allModes } from './play.js';
import { gap } from './referee/search.js';

function crash(game: Game): void {
  const { lives } = game.snakes[0];
  while (game.snakes[0].lives === lives) game.step();
}

const tilesOf = (game: Game) => cellsOf(game).filter(({ x, y }) => game.tileAt(x, y));

test('spikes go with the life that they grew round', () => {
  const game = createGame({ seed: 1, food: 0, lives: 2, modes: [spikes] });
  crash(game);
  expect(tilesOf(game)).toEqual([]);
});

test('spikes go when their snake is put elsewhere', () => {
  const game = createGame({ seed: 1, food: 0, modes: [spikes] });
  for (let i = 0; i < 5; i++) game.step();
  game.edit({ type: 'place-snake', body: [4, 3, 2].map((x) => ({ x, y: 2 })) });
  game.step();
  expect(tilesOf(game)).toEqual([1, 3].map((y) => ({ x: 5, y })));
});

test.each([
  ['covers its old tail', [13, 8], [13, 9], [13, 10], [12, 10], [11, 10]],
  ['has the same tail', [13, 8], [13, 9], [13, 10]],
])('no spike strays from a placed body that %s', (_, ...cells) => {
  const body = cells.map(([x, y]) => ({ x, y }));
  const game = createGame({ seed: 1, food: 0, modes: [spikes] });
  for (let i = 0; i < 5; i++) game.step();
  game.edit({ type: 'place-snake', body });
  game.step();
  const isStray = (tile) => game.snakes[0].body().every((part) => gap(part, tile) > 1);
  expect(tilesOf(game).filter(isStray)).toEqual([]);
  expect(game.snakes[0].alive).toBe(true);
});

test.each([
  ['arrow-up', arrows],
  ['gate-vertical', gates],
  ['shield-left', shields],
])('a snake that can come back only on %s has three moves straight on', (tile, mode) => {
  const start = [{ x: 2, y: 1, direction: 'right' }] as const;
  const game = createGame({ seed: 1, cols: 8, rows: 8, food: 0, lives: 2, start, modes: [mode] });
  for (const cell of cellsOf(game)) game.edit({ type: 'set-tile', cell, tile });
  crash(game);
  for (let i = 0; i < 3; i++) game.step();
  expect([game.snakes[0].lives, game.snakes[0].head]).toEqual([1, { x: 5, y: 1 }]);
});

test.each([
  ['is about to close', 78],
  ['closes on that tick', 80],
  ['has closed but for its body', 81],
])('a new life with room only in a ring that %s gets the whole warning', (_, crashTick) => {
  const axe: Mode = {
    name: 'axe',
    version: 1,
    judge: ({ game }) => (game.tick + 1 === crashTick ? { die: 'axe' } : undefined),
  };
  const start = [{ x: 4, y: 3, direction: 'right' }] as const;
  const modes = [arena, axe];
  const game = createGame({ seed: 1, cols: 8, rows: 8, food: 0, lives: 2, start, modes });
  // The first ring closes on tick 80.
  for (let i = 0; i < Math.min(crashTick - 1, 79); i++) {
    game.turn(directions[(i + 2) % 4]);
    game.step();
  }
  // Its body lies along the top row, which is all the room that the walls leave.
  const body = [6, 5, 4, 3, 2, 1, 0].map((x) => ({ x, y: 0 }));
  game.edit({ type: 'place-snake', body });
  game.edit({ type: 'grow', by: 2 });
  game.turn('down');
  for (const cell of cellsOf(game)) {
    if (cell.y && cell.x !== 6) game.edit({ type: 'add-wall', cell });
  }
  for (const y of [3, 4]) game.edit({ type: 'add-wall', cell: { x: 6, y } });
  crash(game);
  expect(game.modeState('arena')).toEqual({ ring: 0, closesAt: crashTick + 24, due: [] });
  for (let i = 0; i < 3; i++) game.step();
  expect([game.snakes[0].lives, game.snakes[0].head.y]).toEqual([1, 0]);
});

test('a new life is solid, and sober', () => {
  const axe: Mode = {
    name: 'axe',
    version: 1,
    judge: ({ game }) => (game.tick === 2 ? { die: 'axe' } : undefined),
  };
  const game = createGame({ seed: 1, food: 0, lives: 2, length: 4, modes: [axe, phase, dizzy] });
  game.edit({ type: 'add-food', kind: 'apple', cell: { x: 11, y: 10 } });
  game.step();
  game.edit({ type: 'add-food', kind: 'rotten', cell: { x: 12, y: 10 } });
  game.step();
  expect([game.modeState('phase'), game.modeState('dizzy')]).toEqual([
    { solid: [2] },
    { movesLeft: [6] },
  ]);
  game.step();
  expect([game.modeState('phase'), game.modeState('dizzy')]).toEqual([
    { solid: [4] },
    { movesLeft: [0] },
  ]);
});

test.each(allModes.map((mode) => [mode.name, mode] as const))(
  '%s with lives, a clock and a bot is saved, restored and verified',
  (_, mode) => {
    const modes = [mode];
    const options = {
      seed: 7,
      cols: 12,
      rows: 10,
      players: 2,
      lives: 30,
      maxMs: 9000,
      headOn: 'longer',
      modes,
    } as const;
    const bot = createSurvivor();
    const game = createGame(options);
    while (!game.result) {
      const direction = bot(game, 1);
      if (direction) game.turn(direction, 1);
      const restored = restoreGame(JSON.stringify(game.snapshot()), { modes });
      expectSame(restored.step(), game.step());
      expectSame(observe(restored), observe(game));
    }
    expect(game.snakes[0].lives < 30).toBe(mode.name !== 'zen');
    const bots = [undefined, createSurvivor()];
    expect(verifyReplay(encodeReplay(game), options, { bots })).toMatchObject({
      ok: true,
      ticks: game.tick,
    });
  },
);

test('the solver finds its way again after a lost life', () => {
  const bot = createSolver();
  const game = createGame({ seed: 1, cols: 8, rows: 6, lives: 2 });
  while (!game.result) {
    if (game.tick === 40) crash(game);
    game.turn(bot(game, 0)!);
    game.step();
  }
  expect([game.result.reason, game.snakes[0].lives]).toEqual(['filled', 1]);
});
