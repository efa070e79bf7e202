import {
  createGame,
  defineMode,
  encodeReplay,
  loadReplay,
  loadReplayInSlices,
  verifyReplay,
  type GameOptions,
  type LoadOptions,
  type Mode,
} from '@snake/core';
import { createSurvivor, type Bot } from '@snake/core/bots';
import { spikes, zen } from '@snake/core/modes';
import { describe, expect, test } from 'vitest';
import { allModes, firstVersions } from '../built-in/play.js';
import { frame } from '../model/replay.js';
import { refusal } from '../support/refusal.js';

/** A short text that claims many ticks with no turn. */
function claim(options: GameOptions, ticks: number): string {
  const version = options.maxMs ? 3 : options.modes ? 2 : 1;
  return frame(ticks, JSON.stringify([createGame(options).options]), [], version);
}

/** A mode that does nothing but note how far each game has got. */
function clock() {
  const seen = { tick: 0 };
  const mode = defineMode({
    name: 'clock',
    version: 1,
    afterTick: ({ game }) => void (seen.tick = game.tick),
  });
  return [mode, seen] as const;
}

/** Reads all the food some times on each tick. */
const reader = (reads: number): Mode =>
  defineMode({
    name: 'reader',
    version: 1,
    afterTick({ game }) {
      for (let i = 0; i < reads; i++) void game.food;
    },
  });

function loadInSlices(text: string, options: LoadOptions, onSlice = () => {}) {
  const loadSlice = loadReplayInSlices(text, options);
  for (;;) {
    const playback = loadSlice();
    onSlice();
    if (playback) return playback;
  }
}

const endless = { seed: 'endless', wrap: true, food: 100, foodKinds: [{ kind: 'pea', grow: 0 }] };

describe('in slices', () => {
  // Version 2 does a fraction of the work on each tick, and so gets further on the same budget.
  test.each([
    [1, firstVersions, 200],
    [2, allModes, 2000],
  ])('a short link to hours of work in version %i is refused near its start', (_, all, ticks) => {
    const [mode, seen] = clock();
    const modes = [...all.filter(({ name }) => ['keys', 'wings', 'zen'].includes(name)), mode];
    const text = claim({ seed: 'heavy', cols: 128, rows: 128, food: 1000, modes }, 1e6);
    expect(refusal(() => loadInSlices(text, { modes })).code).toBe('too-long');
    expect(seen.tick).toBeLessThan(ticks);
  });

  test('a slice holds fewer ticks the more a mode does on each', () => {
    const ticksPerSlice = (reads: number): number => {
      const modes = [reader(reads)];
      let slices = 0;
      loadInSlices(claim({ ...endless, modes }, 500), { modes }, () => slices++);
      return 500 / slices;
    };
    expect(ticksPerSlice(1)).toBe(500);
    expect(ticksPerSlice(100)).toBeLessThan(20);
  });

  test.each<[string, GameOptions]>([
    ['one tick', { ...endless, modes: [reader(10_000)] }],
    ['setting up', { seed: 'vast', cols: 640, rows: 640, maze: 'rooms' }],
  ])('a game is refused if %s is too long, unless the caller allows more', (_, options) => {
    const text = claim(options, 1);
    const { modes } = options;
    expect(refusal(() => loadInSlices(text, { modes })).code).toBe('too-long');
    expect(loadInSlices(text, { modes, maxTicks: 1e7 }).ticks).toBe(1);
    expect(loadReplay(text, { modes }).ticks).toBe(1);
  });

  test('a game that was stopped in mid-tick stays refused', () => {
    const modes = [reader(10_000)];
    const loadSlice = loadReplayInSlices(claim({ ...endless, modes }, 1), { modes });
    expect([refusal(loadSlice).code, refusal(loadSlice).code]).toEqual(['too-long', 'too-long']);
  });

  test('a replay that has opened can be watched again and again', () => {
    const modes = [reader(500)];
    const playback = loadInSlices(claim({ ...endless, modes }, 400), { modes });
    for (let i = 0; i < 3; i++) {
      playback.seek(399);
      playback.seek(0);
    }
    expect(playback.game.tick).toBe(0);
  });
});

describe('on a server whose rules set no limit', () => {
  const tooLong = { ok: false, reason: 'too-long' };
  const playedThrough = { ok: false, reason: 'unfinished' };

  test('a million ticks of spikes are refused near their start', () => {
    const [mode, seen] = clock();
    const options = { seed: 'spiky', wrap: true, food: 0, modes: [spikes, mode] };
    expect(verifyReplay(claim(options, 1e6), options)).toEqual(tooLong);
    expect(seen.tick).toBeLessThan(50_000);
  });

  test('what a bot reads counts, and a bot that is stopped is not blamed', () => {
    let moves = 0;
    const studious: Bot = (game) => {
      moves++;
      for (let i = 0; i < 10; i++) void game.food;
      return undefined;
    };
    expect(verifyReplay(claim(endless, 1e6), endless, { bots: [studious] })).toEqual(tooLong);
    expect(moves).toBeLessThan(5000);
  });

  test('the budget can be raised, and rules that end the game need none', () => {
    const options = { ...endless, modes: [reader(1000)] };
    const text = claim(options, 500);
    expect(verifyReplay(text, options)).toEqual(tooLong);
    expect(verifyReplay(text, options, { maxTicks: 2e6 })).toEqual(playedThrough);
    const timed = { ...options, maxTicks: 500 };
    expect(verifyReplay(claim(timed, 500), timed).ok).toBe(true);
    const clocked = { ...options, maxMs: 500 * 125 };
    expect(verifyReplay(claim(clocked, 500), clocked).ok).toBe(true);
    const hardlyTimed = { ...options, maxTicks: 1e12 };
    expect(verifyReplay(claim(hardlyTimed, 500), hardlyTimed)).toEqual(playedThrough);
    expect(verifyReplay(claim(hardlyTimed, 1e6 + 1), hardlyTimed)).toEqual(tooLong);
  });

  test('twenty minutes against the survivor are admitted', () => {
    const options = { seed: 1, cols: 30, rows: 20, players: 2, modes: [zen] };
    const game = createGame(options);
    const survivor = createSurvivor();
    while (game.elapsedMs < 20 * 60_000) {
      const move = survivor(game, 1);
      if (move) game.turn(move, 1);
      game.step();
    }
    expect(verifyReplay(encodeReplay(game), options, { bots: [undefined, survivor] })).toEqual(
      playedThrough,
    );
  });
});
