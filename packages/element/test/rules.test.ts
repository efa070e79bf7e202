import { createGame, mazes, presets } from '@snake/core';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { cleanUp, details, find, log, mount, stepToEnd, textOf } from './fixture.js';

afterEach(() => {
  cleanUp();
  vi.useRealTimers();
});

describe('precedence', () => {
  it('puts single attributes over rules, and rules over the preset', async () => {
    const { game } = await mount(`food="5" rules='{"food":2,"tickMs":70}' preset="rabbit"`);
    expect(game.options).toMatchObject({ food: 5, tickMs: 70, cols: 29, solidTail: true });
  });

  it('lets maze="none" take away the maze of the rules', async () => {
    expect((await mount(`maze="none" rules='{"maze":"box"}'`)).game.options.maze).toBeUndefined();
  });

  it('puts the size in the rules over a preset that fills its box', async () => {
    const element = await mount(`preset="fullpage" rules='{"cols":9,"rows":7}'`);
    expect(element.game).toMatchObject({ cols: 9, rows: 7 });
    expect(find(element, '.fill')).toBeNull();
  });
});

describe.each(Object.keys(presets))('the preset %s', (name) => {
  it("has the core's rules", async () => {
    const { game } = await mount(`preset="${name}" seed="1"`);
    expect(game.options).toEqual(createGame({ ...presets[name], seed: 1 }).options);
  });

  it.each([
    ['grid-size="8"', { cols: 8 }],
    ['grid-size="50x6"', { rows: 6 }],
    ['length="15"', { length: 15 }],
    ['players="4"', { players: 4 }],
    ['opponents="1"', { players: (presets[name].players ?? 1) + 1 }],
    ['speed="60"', { tickMs: 17 }],
    ['map="........\n........\n........\n........"', { cols: 8, rows: 4 }],
    ...mazes.map((maze) => [`maze="${maze}"`, { maze }] as const),
  ])('plays with %s', async (attribute, options) => {
    const element = await mount(`preset="${name}" ${attribute}`);
    element.step();
    expect(element.game).toMatchObject({ status: 'playing', options });
    expect(log.warnings).toEqual([]);
  });
});

it("keeps a preset's start when attributes repeat what it has", async () => {
  const { game } = await mount('preset="sprint" grid-size="40" players="1" maze="none"');
  expect(game.snakes[0].head).toEqual({ x: 10, y: 20 });
});

describe("a preset's look and HUD", () => {
  it.each([
    ['sprint', 'sprint', 'Score 0 Start'],
    ['rabbit', 'rabbit', undefined],
    ['fullpage', 'fullpage', 'Start'],
    ['marathon', 'marathon', 'Food 0Length 5Speed 100 msTime 00:00Pace –'],
    ['ladder', 'ladder', 'Level 1'],
    ['pocket', 'lcd', 'Score 0Best 0'],
    ['versus', 'auto', 'Player 1 0Player 2 0'],
  ])('%s', async (name, theme, hud) => {
    const element = await mount(`preset="${name}"`);
    expect(find(element, '.frame').dataset.theme).toBe(theme);
    expect(textOf(element, '[part=hud]')).toBe(hud);
  });

  it('give way to attributes', async () => {
    const element = await mount('preset="sprint" theme="neon" hud="none"');
    expect(find(element, '.frame').dataset.theme).toBe('neon');
    expect(find(element, '[part=hud]')).toBeNull();
  });
});

describe('a change of rules', () => {
  it('applies at once before a game and after one', async () => {
    const element = await mount();
    element.gridSize = 9;
    expect(element.game.cols).toBe(9);
    stepToEnd(element);
    element.gridSize = 11;
    expect(element.game).toMatchObject({ cols: 11, status: 'ready' });
  });

  it.each(['start', 'pause'])('waits for the next game after %s()', async (method) => {
    const element = await mount();
    element.step();
    element[method]();
    const { game } = element;
    Object.assign(element, { gridSize: 9, theme: 'dark', rules: { tickMs: 40 } });
    expect(element.game).toBe(game);
    expect(game.tickMs).toBe(125);
    await element.updateComplete;
    expect(find(element, '.frame').dataset.theme).toBe('dark');

    element.resume();
    stepToEnd(element);
    element.theme = 'light';
    expect(element.game).toBe(game);
    element.restart();
    expect(element.game).toMatchObject({ cols: 9, tickMs: 40 });
  });

  it('reaches a running game as an edit, if it is the speed', async () => {
    const element = await mount();
    element.step();
    element.speed = 'normal';
    expect(element.game.edits).toBe(0);
    element.speed = 'fast';
    expect(element.game).toMatchObject({ tick: 1, tickMs: 80, edits: 1 });
  });
});

describe('seeds', () => {
  it('are new at each restart, unless one is set', async () => {
    const element = await mount();
    const { seed } = element.game;
    element.restart();
    expect(element.game.seed).not.toBe(seed);
    element.seed = 7;
    element.restart();
    element.restart();
    expect(element.game.seed).toBe('7');
  });

  it('follow the UTC date when daily, also on a page left open overnight', async () => {
    vi.setSystemTime('2031-03-04T23:59:00Z');
    const element = await mount('seed="Daily"');
    expect(element.game.seed).toBe('2031-03-04');
    vi.setSystemTime('2031-03-05T00:01:00Z');
    find(element, '.overlay button').click();
    expect(element.game).toMatchObject({ seed: '2031-03-05', status: 'playing' });
  });
});

describe('opponents', () => {
  it("join the players, and end with a lone person's snake", async () => {
    expect((await mount('opponents="2"')).game.options).toMatchObject({ players: 3, endWith: 0 });
    const { options } = (await mount('players="2" opponents="2"')).game;
    expect([options.players, options.endWith]).toEqual([4, [0, 1]]);
  });

  it('stop when both of two people have crashed', async () => {
    const element = await mount('players="2" opponents="2" seed="1"');
    stepToEnd(element);
    expect(element.game.snakes.map(({ alive }) => alive)).toEqual([false, false, true, true]);
    expect(element.game.tick).toBeLessThan(20);
  });

  it('find a place on a map that has no head for them', async () => {
    const { game } = await mount('map="..>..\n....." opponents="1"');
    expect([game.cols, game.snakes.length, log.warnings]).toEqual([5, 2, []]);
  });

  it('are refused past four snakes, and the people still play', async () => {
    expect((await mount('players="3" opponents="2"')).game.snakes).toHaveLength(3);
    expect(details('error')).toMatchObject([{ attribute: 'opponents' }]);
  });
});
