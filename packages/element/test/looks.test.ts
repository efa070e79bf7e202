import { readFileSync } from 'node:fs';
import { createGame, directions } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import * as modes from '@snake/core/modes';
import { describe, expect, it } from 'vitest';
import { builtInModes } from '../src/arcade/looks/index.js';

it('gives each built-in mode one look, with words and an icon of its own', () => {
  expect(builtInModes.map(([{ name }]) => name).sort()).toEqual(Object.keys(modes).sort());
  for (const member of ['label', 'rule', 'icon'])
    expect(new Set(builtInModes.map(([, look]) => look[member])).size).toBe(20);
});

/** What a mode emits and dies of, in games that a bot begins well and then plays blind. */
function happeningsOf(mode) {
  const survivor = createSurvivor();
  const emitted = new Set<string>();
  const reasons = new Set<string>();
  for (let seed = 0; seed < 40; seed++) {
    const game = createGame({ seed, cols: 10, rows: 10, food: 2, maxTicks: 200, modes: [mode] });
    while (!game.result) {
      const isBlind = game.tick > 3 * seed && game.tick % 4 < 2;
      game.turn((!isBlind && survivor(game, 0)) || directions[(seed * game.tick) % 4]);
      for (const event of game.step()) {
        if (event.type === 'mode') emitted.add(event.name);
        if (event.type === 'die') reasons.add(event.reason);
      }
    }
  }
  for (const builtIn of ['wall', 'self', 'snake', 'head-on']) reasons.delete(builtIn);
  return { emitted, reasons };
}

describe.each(builtInModes)('the look of $name', (mode, look) => {
  it('has a picture for each tile and food, and no other', () => {
    const foods = mode.options?.foodKinds?.map(({ kind }) => kind) ?? [];
    const things = [...Object.keys(mode.tiles ?? {}), ...foods];
    expect(Object.keys(look.sprites ?? {}).sort()).toEqual(things.sort());
  });

  it('has a sound for what happens, and a sentence for each way to die', () => {
    const { emitted, reasons } = happeningsOf(mode);
    // Food flies all the time, so a sound would only nag.
    emitted.delete('fly');
    expect(new Set(Object.keys(look.sounds ?? {}))).toEqual(emitted);
    expect(Object.keys(look.reasons ?? {})).toEqual(expect.arrayContaining([...reasons]));
  });
});

it('has the same rules in the manual', () => {
  const manual = readFileSync(`${import.meta.dirname}/../../../docs/modes.md`, 'utf8');
  for (const [{ name }, { rule }] of builtInModes) expect(manual).toContain(`\`${name}\`: ${rule}`);
});
