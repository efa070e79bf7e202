import { createGame, type Direction } from '@snake/core';
import { expect, test } from 'vitest';
import { range } from '../support/observe.js';
import { film } from '../support/picture.js';

const press =
  (keys: Direction[], taken: boolean[]) => (game: { turn(direction: Direction): boolean }) =>
    expect(keys.map((key) => game.turn(key))).toEqual(taken);

test('two turns inside one tick are taken a tick apart', () => {
  film(
    `....  ..^.  .<a.
     aa>.  .aa.  ..a.`,
    { first: press(['up', 'left'], [true, true]) },
  );
});

test('the reverse key is dropped as the very first key', () => {
  film(
    `aa>.  .aa>
     ....  ....`,
    { first: press(['left'], [false]) },
  );
});

test('a snake of one cell cannot reverse either', () => {
  film(
    `.>.  ..>
     ...  ...`,
    { first: press(['left'], [false]) },
  );
});

test('reversals and repeats take no place in the queue', () => {
  film(
    `....  ..^.  ..a>
     aa>.  .aa.  ..a.`,
    {
      first: press(
        ['left', 'right', 'up', 'down', 'up', 'right'],
        [false, false, true, false, false, true],
      ),
    },
  );
});

test('twenty alternating presses in one tick make two turns', () => {
  const keys = range(20).map((i) => (i % 2 ? 'right' : 'up'));
  film(
    `.....  .....  .....  .....
     .....  ..^..  ..a>.  ..aa>
     aa>..  .aa..  ..a..  .....`,
    {
      first: press(
        keys,
        keys.map((_, i) => i < 2),
      ),
    },
  );
});

test('a hundred auto-repeats make one turn and no tick', () => {
  const game = createGame();
  game.start();
  expect(range(100).filter(() => game.turn('up'))).toEqual([0]);
  expect(game.tick).toBe(0);
});

test('a place in the queue frees up with each tick', () => {
  const game = createGame();
  press(['up', 'left', 'down'], [true, true, false])(game);
  game.step();
  press(['down', 'right'], [true, false])(game);
});

test('each player has a queue of their own', () => {
  film(
    `a>..  .a..
     ....  .v^.
     ..<b  ..b.`,
    { turns: ['d', 'u'] },
  );
});
