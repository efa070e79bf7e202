import { createGame, directions } from '@snake/core';
import { describe, expect, test } from 'vitest';
import { steps } from '../model/grid.js';
import { film, scene } from '../support/picture.js';

describe('a snake of four cells that circles a 2x2 block', () => {
  test('lives', () => {
    film(
      `aaa>  .aaa  ..aa  ..^a  ..a>  ..aa
       ....  ...v  ..<a  ..aa  ..aa  ..av`,
      { turns: ['dlurd'] },
    );
  });

  test('dies with solidTail', () => {
    const { deaths } = film(
      `aaa>  .aaa  ..aa  ..aa
       ....  ...v  ..<a  ..xa`,
      { turns: ['dlu'], solidTail: true },
    );
    expect(deaths).toMatchObject([{ reason: 'self', cell: { x: 2, y: 0 } }]);
  });

  test('dies while it grows', () => {
    const { game } = film(
      `aa>  .aa  .aa  .aa
       .*.  .*v  .<a  .xa`,
      { turns: ['dlu'], foodKinds: [{ kind: 'apple', grow: 2 }] },
    );
    expect(game.result?.reason).toBe('self');
  });

  test('lives if its growth ended on the tick before', () => {
    film(
      `aa>  .aa  .aa  .^a
       .*.  .*v  .<a  .aa`,
      { turns: ['dlu'] },
    );
  });
});

describe('a fatal tick keeps the length, reports cause and cell, and ends the game', () => {
  test.each([
    {
      name: 'at the edge',
      strip: `aa>  aax
              ...  ...`,
      turns: '',
      death: { tick: 1, reason: 'wall', cell: { x: 3, y: 0 } },
    },
    {
      name: 'at a wall',
      strip: `aa>.  aax.
              ..#.  ..#.`,
      turns: 'd',
      death: { tick: 1, reason: 'wall', cell: { x: 2, y: 1 } },
    },
    {
      name: 'in its own body',
      strip: `aaaa>  .aaaa  ..aaa  ..aaa
              .....  ....v  ...<a  ...xa`,
      turns: 'dlu',
      death: { tick: 3, reason: 'self', cell: { x: 3, y: 0 } },
    },
  ])('$name', ({ strip, turns, death }) => {
    const { game, events } = film(strip, { turns: [turns] });
    expect(events).toEqual([
      { type: 'die', player: 0, ...death },
      { type: 'end', tick: death.tick, reason: death.reason, winner: null },
    ]);
    expect(game).toMatchObject({ status: 'over', tick: death.tick });
    expect(game.snakes[0]).toMatchObject({ alive: false, length: game.options.length });
  });
});

describe('joined edges', () => {
  test('a turn on the tick of wrapping works at all four', () => {
    film(
      `.a>  ..a  ...  v..  a.<  ..a
       ...  ...  ...  ...  ...  ...
       ...  ..^  >.a  a..  ...  ..^`,
      { wrap: true, turns: ['urdlu'] },
    );
  });

  test.each(directions)('a turn just before, on or after the %s edge stays on the board', (way) => {
    const [dx, dy] = steps[way];
    for (const turn of directions.filter((_, i) => i % 2 !== directions.indexOf(way) % 2)) {
      for (const wait of [0, 1, 2, 3]) {
        const start = [{ x: 2, y: 2, direction: way }];
        const game = createGame({ cols: 5, rows: 5, wrap: true, food: 0, start });
        for (let i = 0; i <= wait; i++) game.step();
        game.turn(turn);
        game.step();
        const x = (7 + dx * (wait + 1) + steps[turn][0]) % 5;
        const y = (7 + dy * (wait + 1) + steps[turn][1]) % 5;
        expect(game.snakes[0].head).toEqual({ x, y });
        expect(game.snakes[0].body().map(({ x, y }) => game.cellAt(x, y))).toEqual(
          Array(3).fill('snake'),
        );
      }
    }
  });
});

describe('portals', () => {
  test('a head comes out one cell past the twin, and the body follows', () => {
    film(
      `aa>0.  .aa0.  ..a0.  ...0.
       0....  0>...  0a>..  0aa>.`,
    );
  });

  test('they chain, and cross joined edges', () => {
    film(
      `a>0.  .a0.
       01..  01..
       ...1  >..1`,
      { wrap: true },
    );
  });

  test('a wall behind the twin kills', () => {
    const { deaths } = film(
      `a>.0  .a>0  .ax0
       0#..  0#..  0#..`,
    );
    expect(deaths).toMatchObject([{ reason: 'wall', cell: { x: 1, y: 1 } }]);
  });

  test('segments give a renderer both ends and the heading', () => {
    const { game } = film(
      `a>0.  .a0.
       .0..  .0>.`,
    );
    expect([0, 1, 2, 3].map((i) => game.snakes[0].segment(i))).toEqual([
      { x: 2, y: 1, direction: 'right' },
      { x: 1, y: 0, direction: 'right' },
      { x: 0, y: 0, direction: 'right' },
      undefined,
    ]);
  });

  test('neighbor gives no way out of a portal, even in a loop of them', () => {
    const game = scene('00\n>.', { wrap: true });
    expect(game.neighbor({ x: 1, y: 0 }, 'left')).toBeUndefined();
  });
});

test('safeMoves leaves out the reverse, walls and poison, and keeps a tail that is leaving', () => {
  const { game } = film(
    `aaa>  .aaa  ..aa
     .P..  .P.v  .P<a
     ..#.  ..#.  ..#.`,
    { turns: ['dl'], foodKinds: [{ kind: 'poison', deadly: true }] },
  );
  expect(game.safeMoves()).toEqual(['up']);
  game.edit({ type: 'grow', by: 1 });
  expect(game.safeMoves()).toEqual([]);
});
