import { createGame, type Direction, type Edit, type Game, type Mode } from '@snake/core';
import { flip, mines, spikes, zen } from '@snake/core/modes';
import { expect, test } from 'vitest';
import { gap } from './referee/search.js';
import { tilesOf } from './view.js';

function placing(cells: string): Edit {
  const pairs = cells.split(' ').map((cell) => cell.split(',').map(Number));
  return { type: 'place-snake', body: pairs.map(([x, y]) => ({ x, y })) };
}

const bodies = {
  'another tail': placing('4,2 3,2 2,2'),
  'the same tail': placing('4,10 5,10 6,10 7,10 8,10 9,10 10,10 11,10'),
  'the same ends': placing('11,13 11,12 10,12 9,12 9,11 9,10 10,10 11,10'),
};

/** After eight ticks, the snake's head is at 11,13 and its tail at 11,10. */
function curled(modes: Mode[]): Game {
  const game = createGame({ seed: 1, food: 0, length: 8, modes });
  for (const way of 'right right right down down down left left'.split(' ')) {
    game.turn(way as Direction);
    game.step();
  }
  return game;
}

function expectNoStrayAfterTick(game: Game): void {
  game.step();
  const [snake] = game.snakes;
  const isStray = (tile) => snake.body().every((part) => gap(part, tile) > 1);
  expect([snake.alive, tilesOf(game, 'spike').filter(isStray)]).toEqual([true, []]);
}

test.each(Object.keys(bodies))('no spike strays when a host gives a body %s', (body) => {
  const game = curled([spikes]);
  game.edit(bodies[body]);
  expectNoStrayAfterTick(game);
});

// `spikes` has priority 0, so these edit before and after it.
test.each(
  Object.keys(bodies).flatMap((body) =>
    ['steer', 'afterTick'].flatMap((hook) => [-1, 1].map((priority) => [body, hook, priority])),
  ),
)('no spike strays when a mode gives a body %s, in %s at priority %i', (body, hook, priority) => {
  function place({ game, edit }): void {
    if (game.tick === 8) edit(bodies[body]);
  }
  const mover = { name: 'mover', version: 1, priority, [hook]: place } as Mode;
  expectNoStrayAfterTick(curled([spikes, mover]));
});

test('no spike strays from a snake that is placed while it waits', () => {
  const game = curled([spikes, zen]);
  game.edit({ type: 'add-wall', cell: { x: 10, y: 13 } });
  game.step();
  game.edit(bodies['the same ends']);
  expectNoStrayAfterTick(game);
});

test('spikes stay beside a body that fire hides', () => {
  const game = curled([spikes, mines]);
  game.edit({ type: 'set-tile', cell: { x: 13, y: 11 }, tile: 'fire' });
  game.edit({ type: 'grow', by: -1 });
  game.step();
  expect(game.tileAt(14, 11)).toBe('spike');
});

test('spikes that a map draws outlast a wait and a turn round', () => {
  const map = 'x....... ........ ..>*.... ........ ........ ........';
  const game = createGame({
    seed: 1,
    map,
    legend: { x: 'spike', '*': 'apple' },
    food: 0,
    modes: [flip, spikes, zen],
  });
  for (let i = 0; i < 4; i++) game.step();
  const { head, previousHead, direction } = game.snakes[0];
  expect([direction, head, game.tileAt(0, 0)]).toEqual(['left', previousHead, 'spike']);
});
