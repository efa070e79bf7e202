import { createGame, encodeReplay } from '@snake/core';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type { SnakeGame } from '../src/index.js';
import {
  cleanUp,
  details,
  eventTypes,
  find,
  mount,
  recordGame,
  stepToEnd,
  textOf,
} from './fixture.js';

const { game: original, replay } = recordGame();
const seekBar = (element: SnakeGame) => find<HTMLInputElement>(element, 'input');

function seek(element: SnakeGame, tick: number): void {
  seekBar(element).value = `${tick}`;
  seekBar(element).dispatchEvent(new Event('input'));
}

beforeEach(() => {
  vi.useFakeTimers();
});
afterEach(() => {
  cleanUp();
  vi.useRealTimers();
});

describe('a replay', () => {
  it.each(['step', 'smooth'])(
    'plays at four speeds in %s motion, to the same end',
    async (motion) => {
      const slow = createGame({ tickMs: 200, wrap: true, food: 0, maxTicks: 100 });
      while (!slow.result) slow.step();
      const element = await mount(`replay="${encodeReplay(slow)}" motion="${motion}"`);
      element.start();
      await vi.advanceTimersByTimeAsync(30);
      for (const [label, ticks] of [
        ['1×', 10],
        ['2×', 20],
        ['4×', 40],
        ['0.5×', 5],
      ]) {
        const { tick } = element.game;
        expect(textOf(element, '[part~=speed-button]')).toBe(label);
        await vi.advanceTimersByTimeAsync(2000);
        expect(Math.abs(element.game.tick - tick - +ticks), `${label}`).toBeLessThanOrEqual(1);
        find(element, '[part~=speed-button]').click();
        await element.updateComplete;
      }
      await vi.advanceTimersByTimeAsync(6000);
      expect(details('end')).toMatchObject([{ ticks: 100, elapsedMs: 20_000 }]);
    },
  );

  it('waits, then plays to the same end, whatever the other rules say', async () => {
    const element = await mount(`replay="${replay}" grid-size="40" opponents="1"`);
    expect(vi.getTimerCount()).toBe(0);
    find(element, '[part=seek] button').click();
    expect([element.turn('up'), element.edit({ type: 'add-wall' })]).toEqual([false, undefined]);
    await vi.advanceTimersByTimeAsync(2000);
    expect(element.game.snakes[0].body()).toEqual(original.snakes[0].body());
    expect(details('end')).toMatchObject([{ score: original.score, replay }]);
    expect(eventTypes()).not.toContain('before-start');
    expect(seekBar(element).value).toBe('60');
  });

  it('pauses at a seek, forwards or back, and goes on from there', async () => {
    const element = await mount(`replay="${replay}" autostart motion="step"`);
    for (const tick of [60, 45, 20]) {
      seek(element, tick);
      await vi.advanceTimersByTimeAsync(500);
      expect(element.game.snakes[0].body()).toEqual(recordGame(tick).game.snakes[0].body());
    }
    element.resume();
    await vi.advanceTimersByTimeAsync(100);
    expect(element.game.tick).toBe(25);
  });

  it('of an unfinished game stops at its last tick, and plays again', async () => {
    const element = await mount(`replay="${recordGame(10).replay}" autostart motion="step"`);
    await vi.advanceTimersByTimeAsync(1000);
    expect([element.game.tick, vi.getTimerCount()]).toEqual([10, 0]);
    element.resume();
    await vi.advanceTimersByTimeAsync(40);
    expect(element.game.tick).toBe(2);
  });

  it.each([
    [{ map: '>..\n###' }, 'Game over You hit the edge'],
    [{ map: '.>..\n>...', players: 2 }, 'Player 2 wins!'],
    [{ map: '.>..\n>...\n>...', players: 3, endWith: 0 }, 'Game over You hit the edge'],
  ])('of %j ends with "%s", and not with the page\'s end screen', async (options, text) => {
    const game = createGame({ ...options, length: 1, food: 0 });
    while (!game.result) game.step();
    const element = await mount(`replay="${encodeReplay(game)}"`);
    stepToEnd(element);
    expect(textOf(element, '[part=overlay]')).toContain(text);
    expect(find(element, 'slot')).toBeNull();
    seek(element, 1);
    await element.updateComplete;
    expect(find(element, '[part=overlay]')).toBeNull();
  });

  it('loops under autoplay', async () => {
    await mount(`replay="${replay}" autoplay motion="step"`);
    await vi.advanceTimersByTimeAsync(4000);
    expect(details('end')).toHaveLength(2);
  });

  it('sets a game in play aside, and gives it back paused', async () => {
    const element = await mount();
    element.step();
    const { game } = element;
    element.replay = replay;
    element.restart();
    await vi.advanceTimersByTimeAsync(500);
    expect(element.game.seed).toBe('recorded');
    element.replay = undefined;
    expect(element.game).toBe(game);
    expect(game).toMatchObject({ status: 'paused', tick: 1 });
  });
});
