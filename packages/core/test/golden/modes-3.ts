// The modes that version-3.json names. Its games depend on every line, so never change one.
import { defineMode } from '@snake/core';

/** A lift takes a snake to the bottom row, and the exit wins. */
const tower = defineMode({
  name: 'tower',
  version: 1,
  tiles: { lift: {}, exit: {}, pillar: { solid: true } },
  afterTick({ game, edit }) {
    const { x, y } = game.snakes[0].head;
    const body = [1, 0].map((column) => ({ x: column, y: game.rows - 1 }));
    if (game.tileAt(x, y) === 'lift') edit({ type: 'place-snake', body });
    if (game.tileAt(x, y) === 'exit') edit({ type: 'end', status: 'won', reason: 'exit' });
  },
});

const reflection = defineMode({ name: 'reflection', version: 1, twin: 'mirrored' });

export const modes = [tower, reflection];
