import { createGame, mazes, presets } from '@snake/core';
import { afterEach, expect, it } from 'vitest';
import { cleanUp, mount } from './fixture.js';
import golden from './golden/best-scores-1.json';

/** Every option that version 1 of the best scores knew, but the seed, which is not in their keys. */
const options =
  `cols rows tickMs length players wrap solidTail map maze food scoring targetScore maxTicks
  starveAfter endWith speedUp.every speedUp.byMs speedUp.minMs start.x start.y start.direction
  foodKinds.kind foodKinds.grow foodKinds.points foodKinds.weight foodKinds.lifetime
  foodKinds.pointsPerTickLeft foodKinds.every foodKinds.deadly`.split(/\s+/);

function valuesAt(rules: any, option: string): unknown[] {
  const [name, inner] = option.split('.');
  return [rules[name] ?? []].flat().flatMap((value) => (inner ? (value[inner] ?? []) : value));
}

afterEach(cleanUp);

it('holds a best score for every option, at a value other than its default', async () => {
  const unset = new Set(options);
  const defaults = createGame().options;
  for (const { attributes } of golden) {
    const { game } = await mount(attributes);
    for (const option of unset) {
      const usual = valuesAt(defaults, option);
      if (valuesAt(game.options, option).some((each) => !usual.includes(each)))
        unset.delete(option);
    }
  }
  expect([...unset]).toEqual([]);
});

it.each([
  ...Object.keys(presets).map((name) => `preset="${name}"`),
  ...mazes.map((name) => `maze="${name}"`),
])('holds a best score for %s', (attribute) => {
  expect(golden.map(({ attributes }) => attributes).join(' ')).toContain(attribute);
});
