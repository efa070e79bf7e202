import { defineMode } from '../index.js';
import { distance, isBare, living, looseFood, rotate } from '../mode-kit/index.js';

const RANGE = 3;

/**
 * Food slides towards the cell in front of a head that is near, a cell a tick. Emits `pull` with
 * `from` and `to`.
 */
export const magnet = defineMode({
  name: 'magnet',
  version: 1,
  // Other modes see new food where it appeared.
  priority: 2,
  afterTick({ game, edit, emit }) {
    const mouths = living(game).map(({ head, direction }) => {
      const { x, y } = game.neighbor(head, direction) ?? head;
      return { x, y, direction };
    });
    for (const { x, y } of looseFood(game)) {
      const from = { x, y };
      const [mouth, rival] = mouths.filter((cell) => distance(cell, from) <= RANGE);
      // Between two snakes it stays put, which favours neither.
      if (!mouth || rival) continue;
      // Sideways first, to get into the snake's path before the snake has passed.
      const to = [1, 3, 2, 0]
        .map((quarters) => game.neighbor(from, rotate(mouth.direction, quarters)) ?? from)
        .find((cell) => distance(cell, mouth) < distance(from, mouth) && isBare(game, cell));
      if (!to) continue;
      edit({ type: 'move-food', from, to });
      emit('pull', { from, to });
    }
  },
});
