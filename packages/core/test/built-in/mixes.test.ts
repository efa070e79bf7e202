import { readFileSync } from 'node:fs';
import {
  createGame,
  encodeReplay,
  restoreGame,
  verifyReplay,
  type Game,
  type GameOptions,
  type Mode,
} from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import * as modes from '@snake/core/modes';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { observe } from '../support/observe.js';
import { refusal } from '../support/refusal.js';
import { allModes, pairs, playUntil, tryGame } from './play.js';
import { view } from './view.js';

const refused = `
  arena+statues arena+zen crates+keys crates+mirror crates+shields crates+warp flip+mirror
  gates+zen holes+zen keys+shields keys+warp magnet+shields mirror+warp phase+zen
  shields+warp shields+wings shields+zen spikes+statues`
  .trim()
  .split(/\s+/);

const labelOf = (mix: Mode[]) =>
  mix
    .map(({ name }) => name)
    .sort()
    .join('+');
const throughJson = (value: unknown) => JSON.parse(JSON.stringify(value));

/** Plays a game, and again from a save in the middle and from its replay. */
function expectToLast(options: GameOptions & { modes: Mode[] }): void {
  const game = playUntil(createGame(options), 25);
  const restored = restoreGame(throughJson(game.snapshot()), { modes: allModes });
  const unseeded = restoreGame(throughJson(game.snapshot({ seed: false })), { modes: allModes });
  expect(view(unseeded)).toEqual(view(game));
  playUntil(unseeded, 50);

  const [end, restoredEnd] = [game, restored].map((one) => ({
    ...observe(playUntil(one, 60)),
    view: view(one),
    states: options.modes.map(({ name }) => one.modeState(name)),
  }));
  expect(restoredEnd).toEqual(end);
  expect(verifyReplay(encodeReplay(restored), options)).toMatchObject({
    ok: true,
    score: game.score,
  });
}

it('exports twenty modes, each by its name', () => {
  expect(allModes).toHaveLength(20);
  for (const [name, mode] of Object.entries(modes)) expect(mode.name).toBe(name);
});

it('refuses the pairs that make no sense, with both names', () => {
  const failing = pairs.filter((pair) => !tryGame({ modes: pair }));
  expect(failing.map(labelOf).sort()).toEqual(refused);
  for (const pair of failing) {
    const { message } = refusal(() => createGame({ modes: pair }));
    for (const { name } of pair) expect(message).toContain(`"${name}"`);
  }
});

it.each(allModes)('plays, saves, restores and verifies $name, alone and in pairs', (mode) => {
  const mixes = [[mode], ...pairs.filter((pair) => pair[0] === mode)];
  for (const mix of mixes.filter((mix) => !refused.includes(labelOf(mix)))) {
    expectToLast({ seed: labelOf(mix), cols: 10, rows: 9, maxTicks: 60, modes: mix });
  }
});

it('does the same for triples, with rivals and more food', () => {
  const anyTriple = fc.subarray(allModes, { minLength: 3, maxLength: 3 });
  const lasts = fc.property(anyTriple, fc.nat(), (modes, seed) => {
    const isRefused = pairs.some(
      (pair) => pair.every((mode) => modes.includes(mode)) && refused.includes(labelOf(pair)),
    );
    const options = { seed, cols: 12, rows: 12, players: 2, food: 3, maxTicks: 60, modes };
    expect(!tryGame(options)).toBe(isRefused);
    if (!isRefused) expectToLast(options);
  });
  fc.assert(lasts, { seed: 1, numRuns: 40 });
});

it.each(allModes)('plays $name alike with no seed, on each tick that draws nothing', (mode) => {
  const game = createGame({ seed: 3, cols: 14, rows: 14, players: 2, food: 3, modes: [mode] });
  const stateOf = (one: Game) => one.snapshot({ seed: false });
  const bot = createSurvivor();
  const kinds = new Set<string>();
  while (!game.result && game.tick < 120) {
    for (const player of [0, 1]) game.turn(bot(game, player) ?? 'up', player);
    const blind = restoreGame(stateOf(game), { modes: allModes });
    const { draws } = game;
    const [events, blindEvents] = [game.step(), blind.step()];
    kinds.add(game.draws === draws ? 'plain' : 'drawn');
    if (game.draws === draws)
      expect([blindEvents, stateOf(blind)]).toEqual([events, stateOf(game)]);
  }
  expect([...kinds].sort()).toEqual(['drawn', 'plain']);
});

const leastSides = {
  mines: 8,
  arena: 6,
  crates: 6,
  gates: 6,
  keys: 6,
  mirror: 6,
  shields: 6,
  spikes: 6,
  statues: 6,
  walls: 6,
};

it.each(allModes)('plays $name on its least board, and names that on a smaller', (mode) => {
  const side = leastSides[mode.name] ?? 2;
  const game = createGame({ seed: 1, cols: side, rows: side, maxTicks: 30, modes: [mode] });
  expect(playUntil(game, 30).result).toBeDefined();
  for (let small = 2; small < side; small++) {
    for (const size of [{ cols: small }, { rows: small }, { cols: small, rows: small }]) {
      expect(() => createGame({ ...size, modes: [mode] })).toThrow(
        `"${mode.name}", which needs a board of at least ${side}x${side}`,
      );
    }
  }
});

it('has the same refusals and least sizes in the manual', () => {
  const manual = readFileSync(new URL('../../../../docs/modes.md', import.meta.url), 'utf8');
  const rows = manual.replace(/[ `]/g, '').match(/^\|\w+\|(\dx\d|Any)\|.*/gm);
  const expected = allModes.flatMap(({ name }) => {
    const side = leastSides[name];
    const others = allModes.filter((other) => refused.includes(labelOf([modes[name], other])));
    const names = others.map((other) => other.name).sort();
    return side || names.length ? `|${name}|${side ? `${side}x${side}` : 'Any'}|${names}|` : [];
  });
  expect(rows).toEqual(expected.sort());
});
