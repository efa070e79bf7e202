import {
  defineMode,
  directions,
  type Cell,
  type Direction,
  type GameEvent,
  type GameView,
  type ModeContext,
} from '../index.js';
import { living, needs, newFood, rotate, settleFood, tileOn } from '../mode-kit/index.js';

/** A tile for each choice of one to three guarded sides, such as `shield-up-left`. */
const TILES = Array.from({ length: 14 }, (_, i) =>
  ['shield', ...directions.filter((_, side) => (i + 1) & (1 << side))].join('-'),
);

const shieldOn = (game: GameView, cell: Cell): string | undefined => {
  const tile = tileOn(game, cell);
  return TILES.find((name) => name === tile);
};

const isGuarded = (game: GameView, cell: Cell, side: Direction): boolean =>
  !!shieldOn(game, cell)?.includes(side);

function guardNewFood(context: ModeContext<undefined>, events?: readonly GameEvent[]): void {
  for (const food of newFood(context.game, events)) {
    const cell = settleFood(context, food);
    if (!cell) continue;
    context.edit({ type: 'set-tile', cell, tile: TILES[context.random(TILES.length)] as string });
  }
}

/** Food is guarded on some sides, which its tile names. Emits `break` with the `cell` of a bite. */
export const shields = defineMode({
  name: 'shields',
  version: 1,
  tiles: Object.fromEntries(TILES.map((name) => [name, {}])),
  refuses: needs({ side: 6, without: ['crates', 'keys', 'magnet', 'wings'] }),
  setup: guardNewFood,
  judge: ({ game }, { to, direction }) =>
    isGuarded(game, to, rotate(direction, 2)) ? { die: 'shield' } : undefined,
  afterTick(context, events) {
    const { game, edit, emit } = context;
    const expired = events.flatMap((event) => (event.type === 'expire' ? [event.cell] : []));
    for (const cell of [...living(game).map(({ head }) => head), ...expired]) {
      if (!shieldOn(game, cell)) continue;
      edit({ type: 'set-tile', cell, tile: null });
      emit('break', { cell });
    }
    guardNewFood(context, events);
  },
  // The cells on the open sides.
  goals: ({ game }) =>
    game.food.flatMap((food) =>
      directions
        .filter((side) => shieldOn(game, food) && !isGuarded(game, food, side))
        .flatMap((side) => game.neighbor(food, side) ?? []),
    ),
});
