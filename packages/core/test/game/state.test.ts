import { GCProfiler, getHeapStatistics } from 'node:v8';
import { createGame, directions, mazes, viewOf, type Game } from '@snake/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyMatch, runs } from '../support/any-rules.js';
import { expectSame, observe } from '../support/observe.js';
import { Pilot, playMatch } from '../support/pilot.js';

/** Tries to overwrite everything in a value. */
function scribble(value: unknown): void {
  if (typeof value !== 'object' || !value) return;
  for (const [key, item] of Object.entries(value)) {
    scribble(item);
    Reflect.set(value, key, 1);
  }
  if (Array.isArray(value)) Reflect.set(value, value.length, 1);
}

describe('state is read-only', () => {
  const options = () => ({
    seed: 1,
    map: '0.......\n........\n.......0',
    start: [{ x: 3, y: 1, direction: 'right' as const }],
    foodKinds: [{ kind: 'apple', lifetime: 1 }],
    speedUp: { every: 1, byMs: 1, minMs: 1 },
  });

  test('nothing that goes into a game or comes out of it can change it', () => {
    const given = options();
    const [game, twin] = [createGame(given), createGame(options())];
    scribble([given, directions, mazes]);
    while (!twin.result) {
      scribble([game.edit({ type: 'add-food' }), game.step(), observe(game), game.snapshot()]);
      scribble([game.options, game.portals, game.snakes]);
      twin.edit({ type: 'add-food' });
      twin.step();
      expect(observe(game)).toEqual(observe(twin));
    }
    expect([game.snapshot(), game.portals]).toEqual([twin.snapshot(), twin.portals]);
    expect([directions[0], mazes[0]]).toEqual(['up', 'box']);
  });

  test('no member can be set', () => {
    const game = createGame();
    const settable = (object: object, keys: string) =>
      keys.split(' ').filter((key) => Reflect.set(object, key, 1));
    expect(
      settable(game, 'status result tick tickMs level score seed options snakes food'),
    ).toEqual([]);
    expect(settable(game.snakes[0], 'head direction length growth alive score eaten')).toEqual([]);
  });

  test('a game has one view, which follows it and refuses every change', () => {
    const game = createGame();
    const view = viewOf(game);
    expect(viewOf(game)).toBe(view);
    expect(viewOf(view)).toBe(view);
    for (const call of ['start', 'pause', 'resume', 'turn', 'step', 'advance', 'edit'] as const) {
      expect((view as Game)[call]).toThrow(`may not change the game, as game.${call} would`);
    }
    game.step();
    expect([view.tick, observe(view)]).toEqual([1, observe(game)]);
  });

  test('a tick with no events cannot be given any', () => {
    const game = createGame({ food: 0 });
    scribble(game.step());
    expect(game.step()).toEqual([]);
  });
});

test('a snake view is live', () => {
  const game = createGame();
  const [snake] = game.snakes;
  game.step();
  expect([snake.previousHead.x, snake.head.x]).toEqual([10, 11]);
});

test('off the board is a wall, with no neighbor', () => {
  const game = createGame({ wrap: true });
  for (const x of [-1, 20, 22, 2 ** 32]) {
    expect([game.cellAt(x, 0), game.cellAt(0, x)]).toEqual(['wall', 'wall']);
    expect(game.neighbor({ x, y: 0 }, 'right')).toBeUndefined();
  }
});

test.each([-1, 20, 0.5, NaN, 2 ** 32])('there is no segment %d', (index) => {
  expect(createGame().snakes[0].segment(index)).toBeUndefined();
});

test('a clone and its original go their own ways, each as if the other were not there', () => {
  fc.assert(
    fc.property(anyMatch, fc.nat(12), (match, age) => {
      const original = playMatch(match, age);
      new Pilot(match).act(original);
      const branches = [original, original.clone()];
      const pilots = [1, 2].map((luck) => new Pilot({ ...match, luck }));
      for (let i = 0; i < 20; i++) branches.forEach((game, n) => pilots[n].play(game, 1));

      branches.forEach((branch, n) => {
        const alone = playMatch(match, age);
        new Pilot(match).act(alone);
        new Pilot({ ...match, luck: n + 1 }).play(alone, 20);
        expectSame([observe(branch), branch.snapshot()], [observe(alone), alone.snapshot()]);
      });
    }),
    runs(40),
  );
});

test('a clone has a clock of its own', () => {
  const game = createGame({ tickMs: 100 });
  game.start();
  game.advance(25);
  const clone = game.clone();
  clone.advance(25);
  expect([game.progress, clone.progress]).toEqual([0.25, 0.5]);
});

describe('a tick on which nothing happens allocates nothing', () => {
  const CALLS = 50_000;

  /** What the heap grew by, plus what was collected meanwhile. */
  function bytesAllocated(call: () => unknown): number {
    const profiler = new GCProfiler();
    profiler.start();
    let bytes = -getHeapStatistics().used_heap_size;
    for (let i = 0; i < CALLS; i++) call();
    bytes += getHeapStatistics().used_heap_size;
    for (const { beforeGC, afterGC } of profiler.stop().statistics) {
      bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
    }
    return bytes;
  }

  /** Code allocates until it is compiled, late on a busy machine, so this is the best of many rounds. */
  function bytesPerCall(call: () => unknown): number {
    let least = Infinity;
    for (let round = 0; round < 60 && least >= 1; round++) {
      least = Math.min(least, Math.abs(bytesAllocated(call)) / CALLS);
    }
    return least;
  }

  // The smallest object takes 12 bytes.
  test.each([1, 4])('with %i snakes', (players) => {
    const game = createGame({ players, wrap: true, food: 0 });
    expect(bytesPerCall(() => game.step())).toBeLessThan(4);
    expect(game.status).toBe('playing');
  });

  test('and the measure would see it', () => {
    const kept: object[] = [];
    expect(bytesPerCall(() => (kept[0] = {}))).toBeGreaterThan(4);
  });
});
