import {
  defineMode,
  type Cell,
  type Direction,
  type GameEvent,
  type GameView,
  type ModeContext,
} from '../index.js';
import { bitesIn, needs, rotate } from '../mode-kit/index.js';
import { shields1 } from './earlier/shields.js';
import { besideFood, showsFood } from './parts/cells.js';
import { runwaysIn } from './parts/respawns.js';
import { servings, settleServing } from './parts/servings.js';
import { breakShield, shieldOn, SHIELDS } from './parts/shield.js';

interface Guards {
  /** The cells that have a shield. */
  guarded: Cell[];
}

/** Whether the shield on a cell guards a side, if the cell has one. */
const isGuarded = (game: GameView, cell: Cell, side: Direction): boolean | undefined =>
  shieldOn(game, cell)?.includes(side);

function guardNewFood(context: ModeContext<Guards>, events?: readonly GameEvent[]): void {
  for (const food of servings(context.game, events)) {
    const tile = SHIELDS[context.random(SHIELDS.length)] as string;
    const cell = settleServing(context, food);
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
    const { game } = context;
    for (const { x, y } of runwaysIn(game, events)) breakShield(context, { x, y });
    if (!game.changedCells.length) return;
    for (const { cell } of bitesIn(events)) breakShield(context, cell);
    // A shield goes with its food, whatever took that.
    const { state } = context;
    state.guarded = state.guarded.filter((cell) => {
      if (showsFood(game, cell)) return true;
      breakShield(context, cell);
      return false;
    });
    guardNewFood(context, events);
  },
  // The cells on the open sides.
  goals: ({ game }) => besideFood(game, (food, side) => isGuarded(game, food, side) === false),
  earlier: [shields1],
});
