// A released version of a mode never changes. Add cases to golden.json, but never edit one.
import { readFileSync } from 'node:fs';
import { createGame, loadReplay, verifyReplay } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import { expect, it } from 'vitest';
import { allModes } from './play.js';
import { view } from './view.js';

const cases = JSON.parse(readFileSync(new URL('golden.json', import.meta.url), 'utf8'));

it.each<any>(cases)('$mode plays its stored game as it always has', ({ replay, outcome }) => {
  const playback = loadReplay(replay, { modes: allModes });
  playback.seek(Infinity);
  const { game } = playback;
  const { tick, result, snakes, options } = game;
  const scores = snakes.map(({ score }) => score);
  expect({ tick, result, scores, board: view(game) }).toEqual(outcome);
  expect(verifyReplay(replay, options)).toMatchObject({ ok: true, ticks: tick });
});

it('has a stored game for the current version of each mode', () => {
  const stored = cases.map(({ mode }) => mode);
  for (const { name, version } of allModes) expect(stored).toContain(`${name}@${version}`);
});

it.each(allModes)('lets the survivor average 10 foods in 1,000 ticks of $name', (mode) => {
  const survivor = createSurvivor();
  const seeds = [1, 2, 3, 4];
  let foods = 0;
  for (const seed of seeds) {
    // Stopping at 14 saves time, and can only lower the mean.
    const rules = { cols: 17, rows: 15, maxTicks: 1000, targetScore: 14 };
    const game = createGame({ ...rules, seed, modes: [mode] });
    while (!game.result) {
      game.turn(survivor(game, 0) ?? 'up');
      game.step();
    }
    foods += game.score;
  }
  expect(foods / seeds.length).toBeGreaterThanOrEqual(10);
});
