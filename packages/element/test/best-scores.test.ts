import { createGame } from '@snake/core';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type { SnakeGame } from '../src/index.js';
import { ruleFields } from '../src/scores/best-scores.js';
import { cleanUp, corridor, details, find, mount, recordGame, render, textOf } from './fixture.js';
import golden from './golden/best-scores-1.json';

const best = (element: SnakeGame) => textOf(element, '.stat:last-child');
const stored = () => Object.fromEntries(Object.entries(localStorage));

/** Lets the clock run a game to its end, with something done after the start. */
async function play(attributes = '', meddle?: (element: SnakeGame) => void) {
  const element = await mount(`${corridor} motion="step" ${attributes}`);
  element.start();
  meddle?.(element);
  await vi.advanceTimersByTimeAsync(1000);
  expect(element.game.score).toBeGreaterThan(0);
  return element;
}

function reload(element: SnakeGame, saved = element.snapshot()) {
  element.restore(JSON.parse(JSON.stringify(saved)));
  element.resume();
}

beforeEach(() => {
  vi.useFakeTimers();
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
  cleanUp();
});

describe('a best score', () => {
  it('is written at the end, and shown for the same rules with any seed or look', async () => {
    const element = await play();
    expect(textOf(element, '.score')).toBe('Score 2 New best!');
    expect(details('end')[0].unaided).toBe(true);
    expect(best(await mount(`${corridor} seed="other" theme="neon"`))).toBe('Best 2');
    expect(best(await mount(`${corridor} speed="slow"`))).toBe('Best 0');
    expect(best(await mount(`${corridor} storage="other"`))).toBe('Best 0');
    expect(textOf(await play(), '.score')).toBe('Score 2');
  });

  it.each<[string, string, ((element: SnakeGame) => void)?]>([
    ['an edit', '', (element) => element.edit({ type: 'score', by: 5 })],
    ['a change of speed', '', (element) => (element.speed = 5)],
    ['step()', '', (element) => element.step()],
    ['step(), a save and restore()', '', (element) => (element.step(), reload(element))],
    [
      'restore() and an edit',
      '',
      (element) => (reload(element), element.edit({ type: 'score', by: 1 })),
    ],
    ["restore() of the core's own save", '', (element) => reload(element, element.game.snapshot())],
    ['autoplay', 'autoplay'],
    ['taking over', 'autoplay', (element) => (vi.advanceTimersByTime(130), element.turn('right'))],
    ['a replay', `replay="${recordGame().replay}"`, () => vi.advanceTimersByTime(1000)],
  ])('is not written after %s', async (_, attributes, meddle) => {
    await play(attributes, meddle);
    expect(details('end')).toMatchObject([{ unaided: false }]);
    expect(stored()).toEqual({});
  });

  it('is written for a run that was unaided each time that it was saved', async () => {
    const element = await play('', (element) => (reload(element), reload(element)));
    expect(details('end')).toMatchObject([{ unaided: false, best: 2, isBest: true }]);
    expect(best(element)).toBe('Best 2');
  });

  it.each<[string, (element: SnakeGame) => void]>([
    ["sprint's Start", (element) => find(element, '[part~=start-button]').click()],
    ['restart()', (element) => element.restart()],
    ['reset()', (element) => element.reset()],
  ])('is kept when %s leaves a game in the middle of it', async (_, leave) => {
    const element = await mount(`preset="sprint" map=">.....\n######" length="1" food="5"`);
    element.start();
    await vi.advanceTimersByTimeAsync(2.5 * element.game.tickMs);
    const { score, status } = element.game;
    leave(element);
    expect([status, element.game.tick, score > 0]).toEqual(['playing', 0, true]);
    expect(Object.values(stored()).map((best) => JSON.parse(best).score)).toEqual([score]);
  });

  it('is explained when a game that was taken over beats it', async () => {
    const element = await play('autoplay', (element) => {
      vi.advanceTimersByTime(130);
      element.turn('right');
    });
    expect(textOf(element, '.panel')).toContain('Score 2 A game with help sets no best');
  });

  it('is told with the end, and whether this game set it', async () => {
    await play();
    await play();
    expect(details('end')).toMatchObject([
      { scores: [2], best: 2, isBest: true },
      { scores: [2], best: 2, isBest: false },
    ]);
  });

  it.each([
    ['works', undefined],
    ['is denied', { getItem: () => refuse(), setItem: () => refuse() }],
  ])('shows at once in each game with the same rules, when storage %s', async (_, storage) => {
    if (storage) vi.stubGlobal('localStorage', storage);
    const kinds = ['', '', 'storage="none"', 'speed="slow"'];
    const first = await render(
      kinds.map((kind) => `<snake-game ${corridor} ${kind}></snake-game>`).join(''),
    );
    first.start();
    await vi.advanceTimersByTimeAsync(1000);
    const games = [...document.querySelectorAll('snake-game')];
    expect(games.map(best)).toEqual(['Best 2', 'Best 2', 'Best 0', 'Best 0']);
  });

  it('shows when another tab sets it', async () => {
    const element = await play();
    const [key] = Object.keys(stored());
    localStorage.setItem(key, '{"score":9,"eaten":9}');
    dispatchEvent(new StorageEvent('storage', { key }));
    await element.updateComplete;
    expect(best(element)).toBe('Best 9');
  });

  it("never lowers another tab's", async () => {
    await play();
    const [key] = Object.keys(stored());
    localStorage.clear();
    const record = '{"score":9,"eaten":9}';
    const element = await play('', () => localStorage.setItem(key, record));
    expect([best(element), stored()]).toEqual(['Best 9', { [key]: record }]);
  });

  it('is ranked by foods eaten under pace scoring', async () => {
    const pace = `rules='{"scoring":"pace"}'`;
    await play(pace);
    const [key] = Object.keys(stored());
    localStorage.setItem(key, '{"score":999,"eaten":1}');
    expect(best(await play(pace))).toBe('Best 2 · 24.00');
  });

  it.each([
    '',
    'junk',
    'null',
    '7',
    '[]',
    '{"score":"99","eaten":99}',
    '{"score":1e999,"eaten":1}',
  ])('replaces the stored junk %j', async (junk) => {
    await play();
    const before = stored();
    localStorage.setItem(Object.keys(before)[0], junk);
    expect(best(await play())).toBe('Best 2');
    expect(stored()).toEqual(before);
  });

  const refuse = () => {
    throw new Error('refused');
  };
  it.each([
    ['denied', '', { getItem: refuse, setItem: refuse }],
    ['full', '', { getItem: () => null, setItem: refuse }],
    ['none', 'storage="none"', { getItem: () => '{"score":9,"eaten":9}', setItem: vi.fn() }],
  ])('stays in memory when storage is %s', async (_, attributes, storage) => {
    vi.stubGlobal('localStorage', storage);
    const element = await play(attributes);
    element.restart();
    expect(best(element)).toBe('Best 2');
    if (vi.isMockFunction(storage.setItem)) expect(storage.setItem).not.toHaveBeenCalled();
  });
});

describe('the stored format', () => {
  it.each(golden)('opens version 1 for $attributes', async ({ attributes, key, value, shown }) => {
    localStorage.setItem(key, value);
    const element = await mount(`${attributes} hud="score best"`);
    const foods = element.game.options.scoring === 'pace' ? `${JSON.parse(value).eaten} · ` : '';
    expect(best(element)).toBe(`Best ${foods}${shown}`);
  });

  it('has a place in its key for every option but the seed', () => {
    const listedBy = (options: object) => {
      try {
        createGame(options);
      } catch (error) {
        return (error as Error).message.split('use ')[1].split(', ');
      }
    };
    const unknown = { unknown: 1 };
    const fields = [unknown, { speedUp: unknown }, { start: [unknown] }, { foodKinds: [unknown] }];
    expect(new Set(['seed', ...ruleFields])).toEqual(new Set(fields.flatMap(listedBy)));
  });
});
