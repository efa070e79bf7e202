import { defineMode, type Mode } from '@snake/core';
import { mirror } from '@snake/core/modes';
import { describe, expect, it } from 'vitest';
import { range } from '../support/observe.js';
import { allModes, firstVersions, pairs, tryGame } from './play.js';
import { referee } from './referee/referee.js';
import { foulsIn, isWhole, mixOf, trials } from './referee/sweep.js';

const WHOLE_RUN_MS = 3_600_000;

/** Each mix gets every trial in a whole run, and otherwise a few of them, in turn. */
function expectFair(title: string, mixes: Mode[][], quick: number, seeds = 1): void {
  const games = mixes.flatMap((modes, i) =>
    range(isWhole ? trials.length * seeds : quick).map(
      (n) => [modes, trials[(i * quick + n) % trials.length], i * 1000 + n] as const,
    ),
  );
  expect(foulsIn(title, games).map(({ message }) => message)).toEqual([]);
}

const named = (modes: Mode[], mix: string) =>
  modes.filter(({ name }) => mix.split(' ').includes(name));

function rulesBrokenBy(modes: Mode[], trialName: string, seed: number) {
  const trial = trials.find(([name]) => name === trialName)!;
  return foulsIn('', [[modes, trial, seed]]).map(({ rule }) => rule);
}

describe('the referee finds no foul', { timeout: WHOLE_RUN_MS }, () => {
  it('in any mode alone', () =>
    expectFair(
      'alone',
      allModes.map((mode) => [mode]),
      2,
      2,
    ));

  it('in mirror among many walls', () => {
    const rubble = trials.find(([name]) => name === 'rubble')!;
    const games = range(isWhole ? 200 : 20).map((seed) => [[mirror], rubble, seed] as const);
    expect(foulsIn('rubble', games).map(({ message }) => message)).toEqual([]);
  });

  it('in any mode with lives, a clock and longer snakes that win', () => {
    const withLives = trials.filter(([name]) => name.startsWith('lives'));
    const games = allModes.flatMap((mode) =>
      withLives.flatMap((trial) =>
        range(isWhole ? 30 : 1).map((seed) => [[mode], trial, seed] as const),
      ),
    );
    expect(foulsIn('lives', games).map(({ message }) => message)).toEqual([]);
  });

  it.each([
    ['a blast ahead of a new life', 'mines mirror', 'lives', 123010],
    [
      'a bud ahead of a new life',
      'arena gates keys night phase spikes walls mirror wings',
      'lives, with rivals',
      7008,
    ],
    ['a ring that closes on a new life', 'arena mirror', 'lives', 35],
    ['a ring that closes on a new life', 'arena mirror', 'lives', 99],
    ['arrows where a crate would go', 'arrows crates', 'twice', 17016],
    ['arrows where a crate would go', 'arrows night crates', 'twice', 1015],
    ['a blind alley for food to fly into', 'mirror wings', 'rubble', 139003],
  ])('with %s, in %s', (_, mix, trial, seed) => {
    expect(rulesBrokenBy(named(allModes, mix), trial, seed)).toEqual([]);
  });

  it('in any pair', () => {
    const accepted = pairs.filter((modes) => tryGame({ modes }));
    expect(accepted.length).toBeGreaterThanOrEqual(170);
    expectFair(
      'pairs',
      accepted.filter((_, i) => isWhole || i % 2),
      1,
    );
  });

  it.each([
    [3, 60],
    [5, 20],
    [9, 10],
  ])('in mixes of %i', (size, count) => {
    const mixes = range(isWhole ? count : count / 5).map((seed) => mixOf(allModes, size, seed));
    expectFair(`mixes of ${size}`, mixes, 1);
  });
});

describe('the referee finds a foul', () => {
  it.each([
    ['left behind', 'flip shields', 'plain', 0],
    ['safe move', 'mirror', 'plain, carelessly', 3],
    ['food', 'mirror', 'map', 14],
    ['stuck', 'arrows spikes zen', 'plain, carelessly', 3],
    ['stuck', 'flip statues zen', 'plain, carelessly', 9],
    ['win', 'mines', 'cramped', 2],
    ['win', 'statues', 'cramped', 7],
    ['win', 'phase', 'cramped, carelessly', 0],
    ['win', 'zen', 'cramped, carelessly', 0],
    ['farming', 'dizzy', 'plain', 0],
    ['same food', 'crates', 'twice', 0],
  ])('"%s" in version 1 of %s, and none in today\'s', (rule, mix, trial, seed) => {
    expect(rulesBrokenBy(named(firstVersions, mix), trial, seed)).toEqual([rule]);
    expect(rulesBrokenBy(named(allModes, mix), trial, seed)).toEqual([]);
  });

  it('"start" in version 1 of mirror', () => {
    const map = '#.......\n....#...\n........\n........\n....#...\n........';
    const modes = firstVersions.filter(({ name }) => name === 'mirror');
    expect(() => referee({ seed: 1, map, modes }, 1)).toThrow(/^start/);
  });

  it('"comeback" in a mode that kills again at once', () => {
    const grudge = defineMode({
      name: 'grudge',
      version: 1,
      judge: ({ game }) => (game.snakes[0].lives < 9 ? { die: 'grudge' } : undefined),
    });
    expect(rulesBrokenBy([grudge], 'lives', 1)).toEqual(['comeback']);
  });

  it('"warning" in a mode that drops rocks beside the way', () => {
    const rocks = defineMode({
      name: 'rocks',
      version: 1,
      tiles: { rock: { solid: true } },
      afterTick({ game, edit }) {
        const { x, y } = game.snakes[0].head;
        if (game.tick === 1) edit({ type: 'set-tile', cell: { x: x + 1, y: y + 1 }, tile: 'rock' });
      },
    });
    expect(() => referee({ seed: 1, modes: [rocks] }, 1)).toThrow(/^warning/);
  });
});
