import type { EarlierVersion } from '../../index.js';
import { keyOf, looseFood, nearHeads, rotate } from '../../mode-kit/index.js';
import { fly, type Flight } from '../parts/flight.js';

const TICKS_PER_MOVE = 3;
const CATCHING_MOVES = 2;

/** Food flew more slowly, and held still for a head that was near. */
export const wings1: EarlierVersion<{ flights: Flight[] }, never> = {
  version: 1,
  afterTick(context) {
    const { game, random } = context;
    if (game.tick % TICKS_PER_MOVE) return;
    const ways = new Map(context.state.flights.map((flight) => [keyOf(flight), flight.way]));
    const isNear = nearHeads(game, CATCHING_MOVES);
    context.state.flights = looseFood(game).map(({ x, y }) => {
      const flight = { x, y, way: ways.get(keyOf({ x, y })) ?? rotate('up', random(4)) };
      return isNear(flight) ? flight : fly(context, flight);
    });
  },
  setup: undefined,
  goals: undefined,
};
