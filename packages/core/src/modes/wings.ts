import { defineMode, type Cell, type GameView, type ModeContext } from '../index.js';
import { distance, keyOf, looseFood, rotate, snakeOf } from '../mode-kit/index.js';
import { wings1 } from './earlier/wings.js';
import { advance, fly, type Flight } from './parts/flight.js';
import { isThroughWay } from './parts/ways.js';

const TICKS_PER_MOVE = 2;
/** How far ahead a bot is told where a food will be, and for how many foods. */
const FORESIGHT_TICKS = 40;
const MOST_GOALS = 8;

/** New food rests for its first tick. Its cell gives its way, so that all who play a seed get the same. */
function flyAll(context: ModeContext<{ flights: Flight[] }, never>): void {
  const { game, frozenState } = context;
  if (game.tick % TICKS_PER_MOVE && !game.changedCells.length) return;
  const known = new Map(frozenState.flights.map((flight) => [keyOf(flight), flight]));
  context.state = {
    flights: looseFood(game).map(({ x, y }) => {
      const flight = known.get(keyOf({ x, y }));
      if (!flight) return { x, y, way: rotate('up', x + 2 * y) };
      // It might never find its way out of a blind alley, so it keeps out of them.
      const suits = (to: Cell): boolean => isThroughWay(game, to) || !isThroughWay(game, flight);
      return game.tick % TICKS_PER_MOVE ? flight : fly(context, flight, suits);
    }),
  };
}

/** The first cell on a food's way that a head could get to in time. */
function meetingCell(game: GameView, head: Cell, from: Flight): Cell {
  let flight = from;
  for (let moves = 1; moves < FORESIGHT_TICKS && distance(head, flight) > moves; moves++) {
    if ((game.tick + moves) % TICKS_PER_MOVE === 0) flight = advance(game, flight) ?? flight;
  }
  return flight;
}

/**
 * Food flies diagonally, a cell in two ticks, and bounces. That is as fast as a snake, which has to
 * cut it off. Emits `fly` with `from` and `to`.
 */
export const wings = defineMode({
  name: 'wings',
  version: 2,
  // Other modes see new food where it appeared.
  priority: 2,
  state: () => ({ flights: [] as Flight[] }),
  setup: flyAll,
  afterTick: flyAll,
  goals: ({ game, state }, player) =>
    state.flights
      .slice(0, MOST_GOALS)
      .map((flight) => meetingCell(game, snakeOf(game, player).head, flight)),
  earlier: [wings1],
});
