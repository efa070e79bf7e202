import { defineMode } from '../index.js';
import { FAIR_MOVES } from '../mode-kit/index.js';

const BRIGHTEST = 6;
const TICKS_PER_CELL = 8;

/** Only the surroundings of heads and food are lit. The light shrinks between bites. */
export const night = defineMode({
  name: 'night',
  version: 1,
  state: () => ({
    /** For each snake, the radius of the light round its head, in cells. */
    light: [] as number[],
  }),
  setup({ game, state }) {
    state.light = game.snakes.map(() => BRIGHTEST);
  },
  afterTick({ game, state }) {
    state.light = game.snakes.map(({ fedAt }) =>
      Math.max(FAIR_MOVES, BRIGHTEST - (game.tick - fedAt) / TICKS_PER_CELL),
    );
  },
});
