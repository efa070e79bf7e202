import { createGame, defineMode, restoreGame } from '@snake/core';
import { expect, test } from 'vitest';

test('a number that was drawn in a failed tick does not hold back what the next one places', () => {
  let fails = true;
  const planter = defineMode({
    name: 'planter',
    version: 1,
    tiles: { moss: {} },
    afterTick({ random, edit }) {
      if (fails) throw new Error(`It drew ${random(2)}`);
      edit({ type: 'set-tile', cell: { x: 0, y: 0 }, tile: 'moss' });
    },
  });
  const modes = [planter];
  const game = restoreGame(createGame({ seed: 1, modes }).snapshot({ seed: false }), { modes });
  expect(() => game.step()).toThrow('planter');
  fails = false;
  game.step();
  expect(game.tileAt(0, 0)).toBe('moss');
});
