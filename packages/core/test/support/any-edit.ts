import { directions, type Edit, type GameView } from '@snake/core';
import { cellsOf } from './observe.js';

/** An edit of any type. Some cannot be made. */
export function anyEdit(game: GameView, random: (bound: number) => number): Edit {
  const pick = <T>(items: readonly T[]): T => items[random(items.length || 1)];
  const cells = cellsOf(game);
  const cell = pick(cells);
  const { x, y } = pick(game.food) ?? cell;
  const wall = pick(cells.filter(({ x, y }) => game.cellAt(x, y) === 'wall')) ?? cell;
  const { kind } = pick(game.options.foodKinds);
  const player = random(game.snakes.length);
  const by = pick([-9, -2, -1, 1, 2, 6]);
  const tile = pick(['stone', 'moss', null]);
  const body = [cell];
  for (let left = random(5); left > 0; left--)
    body.push(game.neighbor(body.at(-1)!, pick(directions)) ?? pick(cells));
  const ending: Edit = {
    type: 'end',
    status: pick(['won', 'over'] as const),
    reason: pick(['exit', 'wall']),
    ...pick([{}, { winner: null }, { winner: player }]),
  };
  return pick<Edit>([
    random(12) ? { type: 'place-snake', player, body } : ending,
    { type: 'add-food' },
    { type: 'add-food', kind },
    { type: 'add-food', kind, cell },
    { type: 'add-wall' },
    { type: 'add-wall', cell },
    { type: 'remove-food', cell: { x, y } },
    { type: 'move-food', from: { x, y }, to: cell },
    { type: 'remove-wall', cell: wall },
    { type: 'remove-wall', cell: wall },
    { type: 'set-tile', cell, tile },
    { type: 'set-tile', cell: pick([{ x, y }, wall, game.snakes[player].head]), tile },
    { type: 'grow', by },
    { type: 'grow', player, by },
    { type: 'score', player, by },
    { type: 'set-tick', tickMs: pick([1, 40, 333, 10_000]) },
    random(6)
      ? { type: 'reverse', player }
      : { type: 'kill', player, reason: pick(['axe', 'self']) },
  ]);
}
