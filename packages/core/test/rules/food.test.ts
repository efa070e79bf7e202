import { createGame, directions, type Cell, type Game } from '@snake/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyMatch, runs } from '../support/any-rules.js';
import { range } from '../support/observe.js';
import { expectBoard, film, scene } from '../support/picture.js';
import { cycle, Pilot } from '../support/pilot.js';

const poison = { kind: 'poison', deadly: true };

describe('eating', () => {
  test('grows a snake on that same tick', () => {
    const { game, events } = film(
      `a>*.  aa>.  .aa>
       ....  ....  ....`,
    );
    expect(events).toEqual([
      { type: 'eat', tick: 1, player: 0, cell: { x: 2, y: 0 }, kind: 'apple', points: 1 },
    ]);
    expect(game.score).toBe(1);
  });

  test('more growth comes a cell a tick', () => {
    film(
      `>M...  a>...  aa>..  aaa>.  .aaa>
       .....  .....  .....  .....  .....`,
      { foodKinds: [{ kind: 'melon', grow: 3 }] },
    );
  });

  test('shrinking is at once, stops at one cell, and leaves no debt', () => {
    film(
      `aaa>DD*  ...a>D*  .....>*  .....a>
       .......  .......  .......  .......`,
      { foodKinds: [{ kind: 'diet', grow: -2 }, { kind: 'apple' }] },
    );
  });

  test('a poison kills, and is not eaten', () => {
    const { game } = film(
      `a>P  axP
       ...  ...`,
      { foodKinds: [poison] },
    );
    expect(game).toMatchObject({ score: 0, result: { reason: 'poison' } });
  });
});

describe('a lifetime', () => {
  const timed = (lifetime: number) => ({
    foodKinds: [{ kind: 'star', points: 5, pointsPerTickLeft: 10, lifetime }],
  });

  test.each([
    [2, 5],
    [5, 35],
  ])('of %i ticks leaves a food worth %i on tick 2', (lifetime, points) => {
    const { game } = film(
      `>.S  .>S  .a>
       ...  ...  ...`,
      timed(lifetime),
    );
    expect(game.score).toBe(points);
  });

  test('ends on its last tick', () => {
    const { events } = film(
      `>..S  .>.S  ..>.
       ....  ....  ....`,
      timed(2),
    );
    expect(events).toEqual([{ type: 'expire', tick: 2, cell: { x: 3, y: 0 }, kind: 'star' }]);
  });
});

test('a bonus comes on top after each `every` ordinary foods', () => {
  const foodKinds = [{ kind: 'apple' }, { kind: 'star', every: 3 }];
  const game = createGame({ seed: 1, cols: 8, rows: 8, foodKinds });
  const count = { apples: 0, stars: 0 };
  while (count.apples < 12) {
    const before = game.clone();
    cycle(game, 1);
    const fresh = game.food.filter(({ x, y }) => before.cellAt(x, y) !== 'food');
    count.apples += fresh.filter(({ kind }) => kind === 'apple').length;
    count.stars += fresh.filter(({ kind }) => kind === 'star').length;
    expect(count.stars).toBe(Math.floor(count.apples / 3));
    expect(game.food.filter(({ kind }) => kind === 'apple')).toHaveLength(1);
  }
});

test('kinds are drawn by weight', () => {
  const foodKinds = [{ kind: 'common', weight: 3 }, { kind: 'rare' }, { kind: 'never', weight: 0 }];
  const { food } = createGame({ seed: 1, cols: 100, rows: 100, food: 4000, foodKinds });
  const counts = foodKinds.map(({ kind }) => food.filter((one) => one.kind === kind).length);
  // The standard deviation is 27.
  expect(Math.abs(counts[1] - 1000)).toBeLessThan(110);
  expect(counts).toEqual([4000 - counts[1], counts[1], 0]);
});

test('game.food is the same array until the food changes', () => {
  const game = scene('>.*\n...');
  const { food } = game;
  game.step();
  expect(game.food).toBe(food);
  game.step();
  expect([game.food.length, food.length]).toEqual([0, 1]);
});

describe('food is within reach', () => {
  test('never in a sealed hole, even when there is more than fits', () => {
    expectBoard(
      createGame({ food: 99, map: '>.###.\n..#.#.\n..###.\n......' }),
      `>*###*
       **#.#*
       **###*
       ******`,
    );
  });

  test('in a room that only a portal leads to', () => {
    expectBoard(
      createGame({ food: 99, map: '>.0#0.\n...#..' }),
      `>*0#0*
       ***#**`,
    );
  });

  test('a poison is never the only food, and never blocks the way', () => {
    function reachable(game: Game, blocked: Cell[]): Set<string> {
      const key = ({ x, y }: Cell) => `${x},${y}`;
      const found = new Map([[key(game.snakes[0].head), game.snakes[0].head]]);
      for (const cell of found.values()) {
        for (const next of directions.map((direction) => game.neighbor(cell, direction))) {
          if (!next || game.cellAt(next.x, next.y) === 'wall') continue;
          if (!blocked.some((one) => key(one) === key(next))) found.set(key(next), next);
        }
      }
      return new Set(found.keys());
    }

    const foodKinds = [{ kind: 'apple' }, { ...poison, weight: 1 }];
    const lone = anyMatch.filter(({ options }) => createGame(options).snakes.length === 1);
    let poisoned = 0;
    fc.assert(
      fc.property(lone, (match) => {
        const game = createGame({ ...match.options, food: 3, legend: { '*': 'apple' }, foodKinds });
        const pilot = new Pilot({ ...match, meddling: 0 });
        for (; !game.result && game.tick < 40; pilot.play(game, 1)) {
          const poisons = game.food.filter(({ kind }) => kind === 'poison');
          if (poisons.length === 0) continue;
          poisoned++;
          expect(game.food.length).toBeGreaterThan(poisons.length);
          expect(reachable(game, poisons).size).toBe(reachable(game, []).size - poisons.length);
        }
      }),
      runs(50),
    );
    expect(poisoned).toBeGreaterThan(150);
  });

  test('no poison appears beside another, whose cell it could shut in', () => {
    const foodKinds = [{ kind: 'apple' }, { ...poison, weight: 1 }];
    for (let seed = 0; seed < 50; seed++) {
      const { food } = createGame({ seed, cols: 8, rows: 8, food: 12, foodKinds });
      const poisons = food.filter(({ kind }) => kind === 'poison');
      const gaps = poisons.flatMap((a) => poisons.map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
      expect(poisons.length).toBeGreaterThan(1);
      expect(gaps).not.toContain(1);
    }
  });

  test('a poison on the last cell gives way, and one out of reach stays', () => {
    const { events } = film(
      `P##  P##
       ###  ###
       a>*  aa>
       ##P  ##*`,
      { food: 1, foodKinds: [{ kind: 'apple' }, { ...poison, weight: 0 }] },
    );
    expect(events.map(({ type }) => type)).toEqual(['eat', 'expire', 'spawn']);
  });
});

test('two who play one seed get the same food, unless its cell is taken', () => {
  const game = createGame({ seed: 'shared', cols: 8, rows: 8, wrap: true });
  const places = (played: Game, play: (game: Game) => void) =>
    range(5).map((eaten) => {
      while (played.snakes[0].eaten < eaten) play(played);
      return played.food[0];
    });
  const pilot = new Pilot({ luck: 1, slips: 0, meddling: 0 });
  const direct = places(game.clone(), (played) => pilot.play(played, 1));
  expect(places(game, (played) => cycle(played, 1))).toEqual(direct);
});
