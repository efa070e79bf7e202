import {
  defineMode,
  directions,
  type Cell,
  type Direction,
  type GameEvent,
  type GameView,
  type ModeContext,
} from '../index.js';
import { bitesIn, nearestFairCell, needs, rotate, settleFood } from '../mode-kit/index.js';
import { shields1 } from './earlier/shields.js';
import { runwaysIn } from './parts/respawns.js';
import { isUnclaimed, servings } from './parts/servings.js';
import { breakShield, shieldOn, SHIELDS } from './parts/shield.js';

interface Guards {
  /** The cells that have a shield. */
  guarded: Cell[];
}

const isGuarded = (game: GameView, cell: Cell, side: Direction): boolean =>
  !!shieldOn(game, cell)?.includes(side);

function guardNewFood(context: ModeContext<Guards>, events?: readonly GameEvent[]): void {
  for (const food of servings(context.game, events)) {
    const tile = SHIELDS[context.random(SHIELDS.length)] as string;
    const cell = isUnclaimed(context.game, food) && settleFood(context, food, nearestFairCell);
    if (!cell) continue;
    context.edit({ type: 'set-tile', cell, tile });
    context.state.guarded.push(cell);
  }
}

/** Food is guarded on some sides, which its tile names. Emits `break` with the `cell` of a bite. */
export const shields = defineMode({
  name: 'shields',
  version: 2,
  tiles: Object.fromEntries(SHIELDS.map((name) => [name, {}])),
  refuses: needs({ side: 6, without: ['crates', 'keys', 'magnet', 'wings'] }),
  state: (): Guards => ({ guarded: [] }),
  setup: guardNewFood,
  judge: ({ game }, { to, direction }) =>
    isGuarded(game, to, rotate(direction, 2)) ? { die: 'shield' } : undefined,
  afterTick(context, events) {
    for (const { x, y } of runwaysIn(context.game, events)) breakShield(context, { x, y });
    if (!context.game.changedCells.length) return;
    const { game, state } = context;
    // A shield goes with its food, whatever took that.
    const isHeld = ({ x, y }: Cell): boolean => game.cellAt(x, y) === 'food';
    const gone = state.guarded.filter((cell) => !isHeld(cell));
    for (const cell of [...bitesIn(events).map((bite) => bite.cell), ...gone])
      breakShield(context, cell);
    state.guarded = state.guarded.filter(isHeld);
    guardNewFood(context, events);
  },
  // The cells on the open sides.
  goals: ({ game }) =>
    game.food.flatMap((food) =>
      directions
        .filter((side) => shieldOn(game, food) && !isGuarded(game, food, side))
        .flatMap((side) => game.neighbor(food, side) ?? []),
    ),
  earlier: [shields1],
});
