// A released version of a mode never changes. Add golden cases, but never edit one.
import { readdirSync, readFileSync } from 'node:fs';
import { loadReplay, restoreGame, verifyReplay } from '@snake/core';
import { expect, it } from 'vitest';
import { allModes } from './play.js';
import { stepTowardsFood, trace } from './trace.js';
import { view } from './view.js';

const read = (file: string) => JSON.parse(readFileSync(new URL(file, import.meta.url), 'utf8'));

const boards = read('golden.json');
const traces = readdirSync(new URL('golden', import.meta.url)).flatMap((file) =>
  read(`golden/${file}`),
);

it.each<any>(boards)('$mode ends its stored game on the same board', ({ replay, outcome }) => {
  const playback = loadReplay(replay, { modes: allModes });
  playback.seek(Infinity);
  const { game } = playback;
  const { tick, result, snakes, options } = game;
  const scores = snakes.map(({ score }) => score);
  expect({ tick, result, scores, board: view(game) }).toEqual(outcome);
  expect(verifyReplay(replay, options)).toMatchObject({ ok: true, ticks: tick });
});

it.each<any>(traces)('$name plays its replay and its snapshot as it always has', (stored) => {
  const playback = loadReplay(stored.replay, { modes: allModes });
  expect(trace(playback.game, playback.ticks, playback.step)).toBe(stored.outcome);
  const game = restoreGame(stored.snapshot, { modes: allModes });
  expect(trace(game, 80, () => stepTowardsFood(game))).toBe(stored.later);
});

it('has a stored game for the current version of each mode', () => {
  const stored = traces.map(({ name }) => name);
  for (const { name, version } of allModes) expect(stored).toContain(`${name}@${version}`);
});
