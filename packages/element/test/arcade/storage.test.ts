import { describe, expect, it } from 'vitest';
import { limitStorage, play } from './clock.js';
import { corridor, mount, toggleDaily } from './patron.js';

const GHOSTS = 'snake-game:ghosts:1';
const stored = (key: string) => JSON.parse(localStorage.getItem(key) ?? 'null');
const keysOfGhosts = (): string[] => stored(GHOSTS).map(({ key }) => key);
const sizeOf = (items: Map<string, string>) => [...items].flat().join('').length;

/** Storage with ghosts under these keys, the latest first, and room for `spare` more characters. */
function storeGhosts(keys: string[], spare = Infinity) {
  const runs = keys.map((key) => ({ key, rank: 1, seed: 's', replay: 'r'.repeat(400) }));
  const items = new Map([[GHOSTS, JSON.stringify(runs)]]);
  return limitStorage(sizeOf(items) + spare, items);
}

const racer = (more = '') => mount(`ghost motion="step" ${corridor} ${more}`);
const numbered = (count: number, name: string) => Array.from({ length: count }, (_, n) => name + n);

describe('a tab that played while storage was full', () => {
  it("keeps its ghost and another tab's, once there is room", async () => {
    limitStorage(0);
    const element = await racer();
    await play(element, 0);
    storeGhosts(['theirs']);
    await play(element, 0);
    expect(keysOfGhosts()).toEqual([expect.any(String), 'theirs']);
  });

  it("keeps its daily record and another tab's", async () => {
    limitStorage(0);
    const element = await mount('menu motion="step"');
    await toggleDaily(element);
    const { score } = await play(element, 2);
    limitStorage(Infinity, new Map([['snake-game:daily:1', '{"2030-05-09":[4,6]}']]));
    await play(element, 0);
    expect(stored('snake-game:daily:1')).toEqual({
      '2030-05-09': [4, 6],
      '2030-05-10': [score, 7],
    });
  });
});

describe('ghosts on one-off seeds', () => {
  it('give way before an older ghost of any seed', async () => {
    storeGhosts([...numbered(29, 'rules:'), 'real']);
    await play(await racer('seed="new"'), 0);
    expect(keysOfGhosts().slice(1)).toEqual([...numbered(28, 'rules:'), 'real']);
  });

  it('push out only the oldest of thirty others, however many come', async () => {
    storeGhosts(numbered(30, 'real'));
    for (const seed of ['a', 'b']) await play(await racer(`seed="${seed}"`), 0);
    expect(keysOfGhosts()).toEqual([expect.stringMatching(/:b$/), ...numbered(29, 'real')]);
  });

  it('push out no other kind when storage is full', async () => {
    storeGhosts(['real', 'older'], 70);
    await play(await racer('seed="a"'), 0);
    expect(keysOfGhosts()).toEqual(['real', 'older']);
  });
});

describe('storage that is too full for a record', () => {
  it('loses no ghost to another ghost, which lasts as long as the element', async () => {
    storeGhosts(['real', 'older'], 70);
    const element = await racer();
    const { seed } = await play(element, 0);
    element.reset();
    expect([keysOfGhosts(), element.game.seed]).toEqual([['real', 'older'], seed]);
  });

  it.each([
    [
      ['a:1', 'a:2', 'real'],
      ['a:1', 'real'],
    ],
    [['real', 'older'], ['real']],
  ])('loses one of the ghosts %j', async (before, after) => {
    const items = storeGhosts(before, 0);
    await play(await mount(`motion="step" ${corridor}`), 0);
    expect([keysOfGhosts(), items.size]).toEqual([after, 2]);
  });

  it('loses none if that would not be enough', async () => {
    const items = storeGhosts([], 0);
    const ghosts = '[{"key":"a","rank":1,"seed":"s","replay":"r"}]';
    limitStorage(sizeOf(items.set(GHOSTS, ghosts)), items);
    await play(await mount(`motion="step" ${corridor}`), 0);
    expect([...items]).toEqual([[GHOSTS, ghosts]]);
  });

  it("makes room for the day's result", async () => {
    storeGhosts(['real', 'older'], 0);
    const element = await mount('menu motion="step"');
    await toggleDaily(element);
    const { score } = await play(element, 0);
    expect(stored('snake-game:daily:1')).toEqual({ '2030-05-10': [score, 1] });
  });
});
