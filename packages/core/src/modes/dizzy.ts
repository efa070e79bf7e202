import { defineMode, type Cell, type GameView } from '../index.js';
import {
  canBlock,
  isBare,
  isFloor,
  isOrdinary,
  isSame,
  keyOf,
  nearHeads,
  ordinaryFood,
  reflectionOf,
  rotate,
  safeCourse,
  snakeOf,
} from '../mode-kit/index.js';
import { dizzy1 } from './earlier/dizzy.js';
import { holdsForTwins } from './parts/cells.js';
import { countStaggers, startSober, type Dizziness, type DizzyContext } from './parts/stagger.js';

/** Only the oldest foods get rot, so that a board with many is not covered in it. */
const MOST_PATCHES = 8;

/** Rot round a food at (0, 0). It lies across each straight way in, but the one from the left. */
const PATCH = [
  [0, -1],
  [2, 0],
  [0, 2],
  [2, -2],
  [2, 2],
  [-2, 2],
  [-2, -2],
] as const;

/** A patch is turned by where its food lies, so that it is the same for all who play a seed. */
const patchRound = (food: Cell): Cell[] =>
  PATCH.map(([dx, dy]) => {
    let [x, y]: [number, number] = [dx, dy];
    for (let quarters = (food.x + 2 * food.y) & 3; quarters > 0; quarters--) [x, y] = [-y, x];
    return { x: food.x + x, y: food.y + y };
  });

/** Moves the rot to where the food now is. It never shuts a way, and none appears near a head. */
function spreadRot({ game, edit }: DizzyContext): void {
  const wanted = ordinaryFood(game).slice(0, MOST_PATCHES).flatMap(patchRound);

  // What lies in a mirrored twin's way lies in its player's too.
  const tainted = new Set<number>();
  const taint = (cell: Cell) => tainted.add(keyOf(cell)).add(keyOf(reflectionOf(game, cell)));
  for (const cell of game.food.filter(({ kind }) => kind === 'rotten')) {
    if (wanted.some((other) => isSame(other, cell))) taint(cell);
    else edit({ type: 'remove-food', cell });
  }

  const isNear = nearHeads(game);
  const isClean = (_: GameView, cell: Cell | undefined): boolean =>
    !!cell && !tainted.has(keyOf(cell)) && isFloor(game, cell);
  for (const cell of wanted) {
    if (!holdsForTwins(game, cell, isBare) || isNear(cell) || !canBlock(game, cell, isClean))
      continue;
    edit({ type: 'add-food', kind: 'rotten', cell });
    taint(cell);
  }
}

/**
 * Rotten food lies round each food, and takes the steering away for a few moves. The snake staggers,
 * but never into a crash that it could avoid. Emits `stagger` with the `player` and the `cell`.
 */
export const dizzy = defineMode({
  name: 'dizzy',
  version: 2,
  // After the modes that settle new food, and before those that must know the move's direction.
  priority: 0.5,
  options: { foodKinds: [{ kind: 'rotten', grow: 0, points: 0, weight: 0 }] },
  snacks: ['rotten'],
  state: (): Dizziness => ({ movesLeft: [] }),
  setup(context) {
    startSober(context);
    spreadRot(context);
  },
  steer({ game, frozenState, random }, player) {
    if (!frozenState.movesLeft[player]) return undefined;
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
    if (events.length || context.frozenState.movesLeft.some(Boolean))
      countStaggers(context, events);
    if (events.some((event) => 'kind' in event && isOrdinary(context.game, event)))
      spreadRot(context);
  },
  earlier: [dizzy1],
});
