import { createGame } from '@snake/core';
import { createGreedy } from '@snake/core/bots';
import { describe, expect, it } from 'vitest';

function moveWith(map: string, ...food: [number, number][]) {
  const game = createGame({ map, food: 0, length: 2 });
  for (const [x, y] of food) game.edit({ type: 'add-food', cell: { x, y } });
  return createGreedy()(game, 0);
}

describe('the greedy bot', () => {
  it('heads for the nearest food', () => {
    expect(moveWith('......\n.>....\n......\n......', [5, 1], [1, 3])).toBe('down');
  });

  it('turns aside from a wall on the way', () => {
    expect(moveWith('.#..\n.>..\n....', [2, 0])).toBe('right');
    expect(moveWith('....\n.#..\n.>..\n....', [1, 0])).toBe('right');
  });

  it('takes a safe move when there is no food', () => {
    expect(moveWith('.>\n..')).toBe('down');
  });

  it('has no move when none is safe', () => {
    expect(moveWith('.>\n.#')).toBeUndefined();
  });
});
