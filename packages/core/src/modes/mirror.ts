import { defineMode, type Cell, type GameView, type ModeContext } from '../index.js';
import {
  isBare,
  isSame,
  kindOf,
  looseFood,
  nearestCell,
  needs,
  reflectionOf,
  tileOn,
} from '../mode-kit/index.js';
import { mirror1 } from './earlier/mirror.js';
import { objectionToBoard } from './parts/mirrored-board.js';
import { spawnsIn } from './parts/servings.js';
import { shareGrowth } from './parts/share-growth.js';
import { isRoom, isThroughWay } from './parts/ways.js';

type Context = ModeContext<undefined, never>;

function canBothBite(game: GameView, cell: Cell): boolean {
  const other = reflectionOf(game, cell);
  const isPoisoned = game.food.some((food) => isSame(food, other) && kindOf(game, food).deadly);
  return !isPoisoned && isThroughWay(game, cell);
}

/** Moves each of some foods to the nearest cell where both twins survive the bite. */
function rescue({ game, edit }: Context, foods: readonly Cell[] = looseFood(game)): void {
  for (const from of foods.filter((food) => !canBothBite(game, food))) {
    const to = nearestCell(game, from, (cell) => isBare(game, cell) && canBothBite(game, cell));
    if (to) edit({ type: 'move-food', from, to });
  }
}

/** A wall stops both twins, so each new one gets its reflection, for the player to see. */
function reflectWalls({ game, edit }: Context, walls: readonly Cell[]): void {
  for (const wall of walls.filter((cell) => !tileOn(game, cell))) {
    const cell = reflectionOf(game, wall);
    if (isBare(game, cell)) edit({ type: 'add-wall', cell });
  }
}

/**
 * A twin copies each move, mirrored through the centre. The two share a score and grow together,
 * and either's crash is the end of both.
 */
export const mirror = defineMode({
  name: 'mirror',
  version: 2,
  // It looks at the board once other modes have built on it.
  priority: 1,
  twin: 'mirrored',
  refuses: (options) =>
    needs({ side: 6, without: ['crates', 'flip', 'warp'] })(options) ?? objectionToBoard(options),
  setup: (context) => rescue(context),
  afterTick(context, events) {
    const { game } = context;
    shareGrowth(context, events);
    const { changedCells } = game;
    if (!changedCells.length) return;
    const walls = changedCells.filter((cell) => !isRoom(game, cell));
    const spawned = spawnsIn(events);
    const isNew = (food: Cell): boolean =>
      spawned.some(({ cell }) => isSame(cell, food) || isSame(cell, reflectionOf(game, food)));
    if (walls.length) rescue(context);
    else if (spawned.length) rescue(context, looseFood(game).filter(isNew));
    reflectWalls(context, walls);
  },
  earlier: [mirror1],
});
