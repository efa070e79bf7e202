import { createGame, encodeReplay } from '@snake/core';
import { beforeEach, expect, it } from 'vitest';
import '../src/arcade/index.js';
import { applyQuery } from '../src/embed/query.js';
import { cleanUp, details, mount } from './fixture.js';

beforeEach(cleanUp);

/** The attributes that a query gives a game. */
async function attributesFrom(query: Record<string, string>) {
  const element = await mount();
  await applyQuery(new URLSearchParams(query), element);
  await element.updateComplete;
  const names = element.getAttributeNames().filter((name) => name in query);
  return Object.fromEntries(names.map((name) => [name, element.getAttribute(name)]));
}

function replayOf(options: object): string {
  const game = createGame({ seed: 1, maxTicks: 3, ...options });
  while (!game.result) game.step();
  return encodeReplay(game);
}

const rows = (cols: number, count: number) => Array(count).fill('.'.repeat(cols)).join('\n');

it('lets a query go up to each limit', async () => {
  const query = {
    'grid-size': '128',
    'cell-size': '10',
    speed: '16ms',
    food: '1000',
    map: rows(128, 20),
    ghost: replayOf({ cols: 128 }),
    'head-sprite': '👩🏽‍🚀',
    sprites: '{"apple":"🍕"}',
  };
  expect([await attributesFrom(query), details('error')]).toEqual([query, []]);
});

it.each([
  ['head-sprite', 'head.png', 'only emoji'],
  ['body-sprite', '/1', 'only emoji'],
  ['bend-sprite', 'bend.png', 'only emoji'],
  ['tail-sprite', 'tail.png', 'only emoji'],
  ['sounds', '{"eat":"eat.mp3"}', 'built-in sounds'],
  ['stages', '[{"name":"Vast","gridSize":1024,"targetScore":1}]', 'no stages'],
  ['food-sprite', 'data:image/svg+xml,<svg/>', 'only emoji'],
  ['sprites', '{"key":"🔑","apple":"\\u002f1"}', 'only emoji'],
  ['grid-size', '20x129', '128 cells'],
  ['grid-size', '１０２４', '128 cells'],
  ['cell-size', '9', '10px'],
  ['food', '1001', '1000 foods'],
  ['speed', '15ms', '16ms'],
  ['map', rows(2, 129), '128 cells'],
  ['map', rows(43, 2).replaceAll('.', '…'), '128 cells'],
  ['rules', '{"cols":1024}', '128 cells'],
  ['rules', JSON.stringify({ map: rows(129, 2) }), '128 cells'],
  ['rules', '{"food":10000}', '1000 foods'],
  ['rules', '{"speedUp":{"every":1,"byMs":999,"minMs":1}}', '16ms'],
  ['replay', replayOf({ rows: 129 }), '128 cells'],
  ['ghost', replayOf({ tickMs: 1 }), '16ms'],
  ['length', '1'.repeat(2001), '2000 characters'],
  ['labels', JSON.stringify({ play: 'a'.repeat(32_000) }), '32000 characters'],
  [
    'replay',
    replayOf({
      food: 1001,
      cols: 99,
      wrap: true,
      maxTicks: 500,
      foodKinds: [{ kind: 'brief', lifetime: 1, grow: 0 }],
    }),
    '1000 foods',
  ],
])('refuses %s past a limit (%#), and applies the rest', async (name, text, limit) => {
  expect(await attributesFrom({ [name]: text, theme: 'lcd' })).toEqual({ theme: 'lcd' });
  expect(details('error')).toEqual([
    { attribute: name, value: text, message: expect.stringContaining(limit) },
  ]);
});

it.each([
  ['speed', 'quick'],
  ['rules', '{"cols":{"valueOf":1,"toString":1},"speedUp":null,"map":7}'],
  ['replay', 'S1-'],
])('leaves a mistake in %s to the element', async (name, text) => {
  expect(await attributesFrom({ [name]: text })).toEqual({ [name]: text });
  await expect.poll(() => details('error')).toMatchObject([{ attribute: name }]);
});
