import { NOWHERE, tileAt, toCell, toSpot, type Spot } from '../board/board.js';
import { EMPTY, FOOD, SEALED, WALL, type Tile } from '../board/tile.js';
import { refuse } from '../error.js';
import { oneOf, record, whole, type Check } from '../options/checks.js';
import { checkGrowth, checkPoints, checkTickMs } from '../options/schema.js';
import type { Edit } from '../types/edit.js';
import type { Cell } from '../types/geometry.js';
import type { ResolvedFoodKind } from '../types/options.js';
import { addWall, removeWall } from './floor.js';
import { addFood, removeFood } from './food.js';
import { recordEdit } from './history.js';
import { setTickMs } from './pace.js';
import { shrink, type Snake } from './snake.js';
import { drawFreeSpot, freeCount, openStream } from './spawn.js';
import type { World } from './world.js';

function checkEdit({ rules: { options } }: World, change: unknown): Edit {
  const player = whole(0, options.players - 1);
  const kind = oneOf(options.foodKinds.map((food) => food.kind));
  // Only x and y are read, so a food or a segment can stand for its cell.
  const cell: Check<Cell> = (value) =>
    Object.freeze({
      x: whole(0, options.cols - 1)((value as Cell | undefined)?.x, 'cell.x'),
      y: whole(0, options.rows - 1)((value as Cell).y, 'cell.y'),
    });
  const shapes: Record<Edit['type'], [required: object, optional?: object]> = {
    'add-food': [{}, { kind, cell }],
    'add-wall': [{}, { cell }],
    'remove-food': [{ cell }],
    'remove-wall': [{ cell }],
    grow: [{ by: checkGrowth }, { player }],
    score: [{ by: checkPoints }, { player }],
    'set-tick': [{ tickMs: checkTickMs }],
  };
  const type = oneOf(Object.keys(shapes) as Edit['type'][]);
  const [required, optional] = shapes[type((change as Edit | undefined)?.type, 'type')];
  const shape = { type, ...required };
  return record({ ...shape, ...optional }, Object.keys(shape).length, 'edit')(change) as Edit;
}

/** The spot that an edit names, which must hold `tile`, or else a seeded free one. */
function spotFor(world: World, cell: Cell | undefined, tile: Tile, content: string): Spot {
  if (!cell) {
    if (!freeCount(world)) return NOWHERE;
    openStream(world);
    return drawFreeSpot(world);
  }
  const spot = toSpot(world.board, cell.x, cell.y);
  const held = tileAt(world.board, spot) & ~SEALED;
  return held === tile ? spot : refuse('cell', `(${cell.x}, ${cell.y}) must be ${content}`);
}

function apply(world: World, edit: Edit): Edit | undefined {
  const { foodKinds, scoring } = world.rules.options;
  switch (edit.type) {
    case 'add-food':
    case 'add-wall': {
      const spot = spotFor(world, edit.cell, EMPTY, 'empty');
      if (!spot) return undefined;
      if (edit.type === 'add-wall') addWall(world, spot);
      else {
        const kind = foodKinds.find(({ kind }) => kind === (edit.kind ?? kind));
        addFood(world, spot, kind as ResolvedFoodKind);
      }
      return { ...edit, cell: toCell(world.board, spot) };
    }
    case 'remove-food':
      removeFood(world, spotFor(world, edit.cell, FOOD, 'food'));
      break;
    case 'remove-wall':
      removeWall(world, spotFor(world, edit.cell, WALL, 'a wall'));
      break;
    case 'set-tick':
      setTickMs(world, edit.tickMs);
      break;
    default: {
      const snake = world.snakes[edit.player ?? 0] as Snake;
      if (snake.death) return undefined;
      if (edit.type === 'grow') snake.growth += edit.by;
      else if (scoring === 'points') snake.points += edit.by;
      else refuse('type', 'score needs points scoring');
      shrink(snake, world.board.tiles);
    }
  }
  return edit;
}

/** An edit is checked whole before it changes anything, so a refused one leaves no trace. */
export function applyEdit(world: World, change: unknown): Edit | undefined {
  const edit = checkEdit(world, change);
  const applied = world.result ? undefined : apply(world, edit);
  if (applied) {
    recordEdit(world.history, world.tick, edit);
    world.dueAt = 0;
  }
  return applied;
}
