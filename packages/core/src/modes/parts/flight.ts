import type { Cell, Direction, GameView, ModeContext } from '../../index.js';
import { isBare, isFloor, rotate } from '../../mode-kit/index.js';

export interface Flight extends Cell {
  /** The food flies between this direction and the next one clockwise: `up` is up and right. */
  readonly way: Direction;
}

/** The next cell of a flight that `suits` it. It bounces to either side or else straight back. */
export function advance(
  game: GameView,
  from: Flight,
  suits?: (to: Cell) => boolean,
): Flight | undefined {
  for (const quarters of [0, 1, 3, 2]) {
    const way = rotate(from.way, quarters);
    const side = game.neighbor(from, way);
    const to = side && isFloor(game, side) ? game.neighbor(side, rotate(way, 1)) : undefined;
    if (to && isBare(game, to) && (!suits || suits(to))) return { x: to.x, y: to.y, way };
  }
  return undefined;
}

/** Moves a food on by a cell if it can, emits `fly`, and returns its flight from there. */
export function fly(
  { game, edit, emit }: ModeContext<{ flights: Flight[] }, never>,
  flight: Flight,
  suits?: (to: Cell) => boolean,
): Flight {
  const next = advance(game, flight, suits);
  if (!next) return flight;
  const from = { x: flight.x, y: flight.y };
  const to = { x: next.x, y: next.y };
  edit({ type: 'move-food', from, to });
  emit('fly', { from, to });
  return next;
}
