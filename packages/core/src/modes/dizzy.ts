import { defineMode, type ModeContext } from '../index.js';
import {
  bitesIn,
  isBare,
  mealsIn,
  nearHeads,
  openSides,
  ordinaryFood,
  rectangle,
  rotate,
  safeCourse,
  snakeOf,
} from '../mode-kit/index.js';

const DIZZY_MOVES = 6;

interface State {
  /** For each player, the moves for which it still cannot steer. */
  movesLeft: number[];
}

/** Puts a rotten food near each of the newest foods, until there are as many of both. */
function addRot({ game, random, edit }: ModeContext<State, never>): void {
  const rotten = game.food.filter(({ kind }) => kind === 'rotten');
  for (const food of ordinaryFood(game).slice(rotten.length)) {
    const isNear = nearHeads(game);
    const cells = rectangle(food, food, 2).filter(
      (cell) => isBare(game, cell) && !isNear(cell) && openSides(game, cell).length > 2,
    );
    if (cells.length) edit({ type: 'add-food', kind: 'rotten', cell: cells[random(cells.length)] });
  }
}

/**
 * Each food has a rotten twin, which takes the steering away for a few moves. The snake staggers,
 * but never into a crash that it could avoid. Emits `stagger` with the `player` and the `cell`.
 */
export const dizzy = defineMode({
  name: 'dizzy',
  version: 1,
  options: { foodKinds: [{ kind: 'rotten', grow: 0, points: 0, weight: 0 }] },
  state: (): State => ({ movesLeft: [] }),
  setup(context) {
    context.state.movesLeft = Array<number>(context.game.options.players).fill(0);
    addRot(context);
  },
  steer({ game, state, random }, player) {
    if (!state.movesLeft[player]) return undefined;
    const { head, direction } = snakeOf(game, player);
    // Straight back is never safe, so about half of the moves go straight on.
    const ways = [random(4), 0, 1, 3].map((quarters) => rotate(direction, quarters));
    // Keeping to ways with some room stops it from staggering into its own coils.
    const roomy = ways.filter((way) => {
      const next = game.neighbor(head, way);
      return next && isBare(game, game.neighbor(next, way));
    });
    return safeCourse(game, player, ...roomy, ...ways);
  },
  afterTick(context, events) {
    const { game, state, edit, emit } = context;
    // The steering does not come back just before a crash.
    state.movesLeft = state.movesLeft.map((left, player) => {
      const { alive, direction } = snakeOf(game, player);
      const isCornered = left === 1 && alive && !game.safeMoves(player).includes(direction);
      return isCornered ? 1 : Math.max(0, left - 1);
    });
    for (const { kind, player, cell } of bitesIn(events)) {
      if (kind !== 'rotten') continue;
      state.movesLeft[snakeOf(game, player).player] = DIZZY_MOVES;
      emit('stagger', { player, cell });
    }
    const meals = mealsIn(game, events).length;
    const stale = game.food.filter(({ kind }) => kind === 'rotten').slice(0, meals);
    for (const cell of stale) edit({ type: 'remove-food', cell });
    if (game.changedCells.length) addRot(context);
  },
});
