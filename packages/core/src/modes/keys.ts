import { defineMode, type Cell, type GameEvent, type ModeContext } from '../index.js';
import {
  distance,
  findCell,
  hasHead,
  isFloor,
  isSame,
  needs,
  newFood,
  openSides,
  settleFood,
  swapTile,
  tileOn,
} from '../mode-kit/index.js';

interface State {
  /** Each locked food, and the key that opens it. */
  locks: { cell: Cell; key: Cell }[];
}

function lockNewFood(
  context: ModeContext<State, 'lock' | 'key'>,
  events?: readonly GameEvent[],
): void {
  const { game } = context;
  for (const food of newFood(game, events)) {
    const cell = settleFood(context, food);
    const key =
      cell &&
      findCell(context, (key) => distance(key, cell) > 2 && openSides(game, key).length > 1);
    if (!key) continue;
    swapTile(context, cell, null, 'lock');
    swapTile(context, key, null, 'key');
    context.state.locks.push({ cell, key });
  }
}

/**
 * Food is locked in a solid box until its key is taken. Emits `unlock` with the `cell` of the box
 * and that of the `key`.
 */
export const keys = defineMode({
  name: 'keys',
  version: 1,
  tiles: { lock: { solid: true }, key: {} },
  refuses: needs({ side: 6, without: ['crates'] }),
  state: (): State => ({ locks: [] }),
  setup: lockNewFood,
  judge: ({ game }, { to }) => (tileOn(game, to) === 'lock' ? { die: 'lock' } : undefined),
  afterTick(context, events) {
    const { game, state, emit } = context;
    state.locks = state.locks.filter(({ cell, key }) => {
      const isTaken = hasHead(game, key);
      const isWhole =
        tileOn(game, cell) === 'lock' && tileOn(game, key) === 'key' && isFloor(game, key);
      const isEmpty = events.some((event) => event.type === 'expire' && isSame(event.cell, cell));
      if (isWhole && !isTaken && !isEmpty) return true;
      swapTile(context, cell, 'lock', null);
      swapTile(context, key, 'key', null);
      if (isTaken) emit('unlock', { cell, key });
      return false;
    });
    lockNewFood(context, events);
  },
  goals: ({ state }) => state.locks.map(({ key }) => key),
});
