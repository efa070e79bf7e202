import { defineMode, type Cell, type Direction, type GameView } from '../index.js';
import { isBare, isFloor, keyOf, looseFood, nearHeads, rotate } from '../mode-kit/index.js';

const TICKS_PER_MOVE = 3;
/** Food holds still for a head this near, so that a bite that is well aimed never misses. */
const CATCHING_MOVES = 2;

interface Flight extends Cell {
  /** The food flies between this direction and the next one clockwise: `up` is up and right. */
  readonly way: Direction;
}

/** The next cell of a flight, which bounces to either side or else straight back. */
function advance(game: GameView, from: Flight): Flight | undefined {
  for (const quarters of [0, 1, 3, 2]) {
    const way = rotate(from.way, quarters);
    const side = game.neighbor(from, way);
    const to = side && isFloor(game, side) ? game.neighbor(side, rotate(way, 1)) : undefined;
    if (to && isBare(game, to)) return { ...to, way };
  }
  return undefined;
}

/** Food drifts diagonally, a cell in three ticks, and bounces. Emits `fly` with `from` and `to`. */
export const wings = defineMode({
  name: 'wings',
  version: 1,
  // Other modes see new food where it appeared.
  priority: 2,
  state: () => ({ flights: [] as Flight[] }),
  afterTick(context) {
    const { game, random, edit, emit } = context;
    if (game.tick % TICKS_PER_MOVE) return;
    const ways = new Map(context.state.flights.map((flight) => [keyOf(flight), flight.way]));
    const isNear = nearHeads(game, CATCHING_MOVES);
    context.state.flights = looseFood(game).map(({ x, y }) => {
      const from = { x, y };
      const flight = { x, y, way: ways.get(keyOf(from)) ?? rotate('up', random(4)) };
      const next = !isNear(from) && advance(game, flight);
      if (!next) return flight;
      const to = { x: next.x, y: next.y };
      edit({ type: 'move-food', from, to });
      emit('fly', { from, to });
      return next;
    });
  },
});
