// The modes that version-2.json names. Its games depend on every line, so never change one.
import { defineMode, type Direction } from '@snake/core';

const embers = defineMode({
  name: 'embers',
  version: 1,
  tiles: { ember: { solid: true }, ash: {} },
  state: () => ({ meals: 0 }),
  afterTick({ state, random, freeCell, edit }, events) {
    if (!events.some((event) => event.type === 'eat')) return;
    state.meals++;
    const cell = freeCell(({ y }) => y % 2 === 0);
    if (cell) edit({ type: 'set-tile', cell, tile: random(2) ? 'ember' : 'ash' });
  },
});

/** Bodies cross, the top edge leads to the bottom, and the left edge kills in its own word. */
const spirit = defineMode({
  name: 'spirit',
  version: 2,
  priority: -1,
  judge({ game }, { to, reason }) {
    if (to.y < 0) return { to: { x: to.x, y: game.rows - 1 } };
    if (to.x < 0) return { die: 'lost' };
    return reason && 'pass';
  },
});

const square: Direction[] = ['up', 'right', 'down', 'left'];

const shadow = defineMode({
  name: 'shadow',
  version: 1,
  twin: true,
  options: { wrap: true },
  steer: ({ game }, player) =>
    player < game.options.players ? undefined : square[(game.tick >> 1) % 4],
});

export const modes = [embers, spirit, shadow];
