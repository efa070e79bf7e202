import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { cleanUp, corridor, details, eventTypes, find, log, mount } from './fixture.js';

beforeEach(() => {
  vi.useFakeTimers();
});
afterEach(() => {
  cleanUp();
  vi.useRealTimers();
});

describe('autoplay', () => {
  it('eats, and keeps its pause button without a HUD', async () => {
    const element = await mount('autoplay hud="none" seed="1"');
    await vi.advanceTimersByTimeAsync(20_000);
    expect(element.game.score).toBeGreaterThan(4);
    find(element, '[part=hud] [aria-label=Pause]').click();
    expect(element.game.status).toBe('paused');
    expect(vi.getTimerCount()).toBe(0);
  });

  it('keeps its game at a new speed, and leaves it for new rules', async () => {
    const element = await mount('autoplay');
    element.step();
    element.speed = 'fast';
    expect(element.game).toMatchObject({ tick: 1, tickMs: 80 });
    element.gridSize = 9;
    expect(element.game).toMatchObject({ tick: 0, cols: 9, status: 'playing' });
  });

  it('plays game after game', async () => {
    await mount(`autoplay ${corridor} motion="step"`);
    await vi.advanceTimersByTimeAsync(4000);
    expect(details('end')).toHaveLength(3);
  });

  it('hands its game to a person who steers, and comes back after reset-after', async () => {
    const element = await mount('autoplay motion="step" food="0" reset-after="1s"');
    const bot = (element.bot = vi.fn());
    await vi.advanceTimersByTimeAsync(250);
    const { game } = element;
    element.turn('up');
    await vi.advanceTimersByTimeAsync(11 * 125);
    expect(game.result?.reason).toBe('wall');
    expect(bot).toHaveBeenCalledTimes(2);
    await vi.advanceTimersByTimeAsync(1125);
    expect(bot).toHaveBeenCalledTimes(3);
  });

  it('gives a new game to a person who presses Play', async () => {
    const element = await mount('autoplay');
    await vi.advanceTimersByTimeAsync(1000);
    find(element, '.overlay button').click();
    expect(element.game).toMatchObject({ status: 'playing', tick: 0 });
    await vi.advanceTimersByTimeAsync(10_000);
    expect(details('end')).toMatchObject([{ unaided: true }]);
    expect(element.game.status).toBe('over');
  });

  it("does not take a person's game, and leaves a ready one when turned off", async () => {
    const element = await mount();
    const bot = (element.bot = vi.fn());
    element.start();
    element.autoplay = true;
    element.step();
    expect(bot).not.toHaveBeenCalled();

    const demo = await mount('autoplay');
    demo.autoplay = false;
    expect(demo.game.status).toBe('ready');
  });
});

describe('the bot property', () => {
  it('is asked once before each tick, for each opponent', async () => {
    const element = await mount('opponents="2"');
    const calls: number[][] = [];
    element.bot = (game, player) => (calls.push([game.tick, player]), 'up');
    element.step();
    element.step();
    expect(calls).toEqual([
      [0, 1],
      [0, 2],
      [1, 1],
      [1, 2],
    ]);
    expect(element.game.snakes.map(({ direction }) => direction)).toEqual(['right', 'up', 'up']);
  });

  it('may list a bot for each snake, and the survivor fills the gaps', async () => {
    const element = await mount('autoplay opponents="1" food="0"');
    element.bot = [() => 'down'];
    element.step();
    expect(element.game.snakes[0].direction).toBe('down');
    expect(log.warnings).toEqual([]);
  });

  it.each([
    [() => 'Up', 'up, right, down, left or undefined, not "Up"'],
    [() => null, 'not null'],
    [async () => 'up', 'a promise'],
    [() => JSON.parse('{'), 'JSON'],
    [(game) => game.edit({ type: 'score', by: 100, player: 1 }), 'may not change the game'],
  ])('pauses the game at a mistake, and can be mended (%#)', async (mistake: any, text) => {
    const element = await mount('autoplay opponents="1"');
    element.bot = [
      ({ tick }) => (tick === 3 ? 'up' : undefined),
      (game) => (game.tick < 3 ? undefined : mistake(game)),
    ];
    await vi.advanceTimersByTimeAsync(2000);
    expect(element.game).toMatchObject({ status: 'paused', tick: 3 });
    expect(element.game.snakes[1].score).toBeLessThan(100);
    expect(details('error')).toMatchObject([{ attribute: 'bot', message: log.warnings[0] }]);
    expect(log.warnings[0]).toContain('At tick 3, the bot of player 1');
    expect(log.warnings[0]).toContain(text);

    element.bot = () => undefined;
    element.resume();
    element.step();
    expect(element.game.snakes[0].direction).toBe('right');
    expect(eventTypes().at(-1)).not.toBe('error');
  });
});
