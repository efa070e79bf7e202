import { contentAt, NOWHERE, toCell, toSpot, type Spot } from '../board/board.js';
import { FOOD, TAKEN, WALL } from '../board/content.js';
import { refuse } from '../check/error.js';
import { recordEdit } from '../history/history.js';
import type { Streams } from '../random/streams.js';
import type { Edit } from '../types/edit.js';
import type { Cell } from '../types/geometry.js';
import type { ResolvedFoodKind } from '../types/options.js';
import { checkEdit } from './check-edit.js';
import { kill } from './deaths.js';
import { drawFreeSpot, hasFreeCell, openStream } from './draw.js';
import { endByDeath } from './ending.js';
import { takeEvents, wake, type Engine } from './engine.js';
import { addWall, followHeads, removeWall, setTile } from './floor.js';
import { addFood, moveFood, removeFood } from './food.js';
import { shrink } from './move.js';
import { setTickMs } from './pace.js';
import { reverse, type Snake } from './snake.js';
import { refuseInHook } from './undo.js';
import type { World } from './world.js';

const needs = { empty: 0, food: FOOD, 'a wall': WALL };

/** The spot that an edit names, which must hold the right thing. Tiles do not count. */
function spotWith({ board }: World, need: keyof typeof needs, { x, y }: Cell, key = 'cell'): Spot {
  const spot = toSpot(board, x, y);
  const isRight = (contentAt(board, spot) & TAKEN) === needs[need];
  return isRight ? spot : refuse(key, `(${x}, ${y}) must be ${need}`);
}

/** A seeded free spot, or `NOWHERE`. A stream is opened only if a cell is free. */
export function pickSpot(
  engine: Engine,
  open: (engine: Engine) => Streams,
  filter?: (spot: Spot) => boolean,
): Spot {
  const { world } = engine;
  return world.rules.isSeeded && hasFreeCell(world)
    ? drawFreeSpot(engine, open(engine), filter)
    : NOWHERE;
}

function editSnake(engine: Engine, snake: Snake, edit: Edit): void {
  const { world } = engine;
  if (edit.type === 'kill') kill(engine, snake, edit.reason);
  if (edit.type === 'reverse') {
    reverse(snake, world.tick);
    engine.work += snake.length;
    followHeads(engine);
  }
  if (edit.type === 'grow') {
    snake.growth += edit.by;
    shrink(world, snake);
  }
  if (edit.type === 'score') {
    if (world.rules.options.scoring === 'pace') refuse('type', 'score needs points scoring');
    (world.snakes[snake.player] as Snake).points += edit.by;
  }
}

/**
 * Makes a checked edit, and returns it with its cell. One that is refused leaves no trace. `open`
 * gives the stream that picks a cell.
 */
export function applyEdit(
  engine: Engine,
  edit: Edit,
  open: (engine: Engine) => Streams,
): Edit | undefined {
  const { world } = engine;
  switch (edit.type) {
    case 'add-food':
    case 'add-wall': {
      const spot = edit.cell ? spotWith(world, 'empty', edit.cell) : pickSpot(engine, open);
      if (!spot) return undefined;
      if (edit.type === 'add-wall') {
        addWall(engine, spot);
        world.edits++;
      } else {
        const kind = world.rules.options.foodKinds.find(({ kind }) => kind === (edit.kind ?? kind));
        addFood(engine, spot, kind as ResolvedFoodKind);
      }
      return { ...edit, cell: toCell(world.board, spot) };
    }
    case 'remove-food':
      removeFood(engine, spotWith(world, 'food', edit.cell));
      break;
    case 'move-food':
      moveFood(
        engine,
        spotWith(world, 'food', edit.from, 'from'),
        spotWith(world, 'empty', edit.to, 'to'),
      );
      break;
    case 'remove-wall':
      removeWall(engine, spotWith(world, 'a wall', edit.cell));
      world.edits++;
      break;
    case 'set-tile': {
      const spot = toSpot(world.board, edit.cell.x, edit.cell.y);
      if (setTile(engine, spot, edit.tile ?? undefined)) world.edits++;
      break;
    }
    case 'set-tick':
      setTickMs(world, edit.tickMs);
      break;
    default: {
      const snake = world.snakes[edit.player ?? 0] as Snake;
      if (snake.death) return undefined;
      editSnake(engine, snake, edit);
    }
  }
  return edit;
}

/** Ends the game if an edit between ticks has killed a snake that it needs. That raises no event. */
export function settleEdits(engine: Engine): void {
  if (engine.dead) endByDeath(engine, engine.dead);
  takeEvents(engine);
}

/** A host's edit, unlike a mode's, goes into the history and always counts as one. */
export function editByHost(engine: Engine, change: unknown): Edit | undefined {
  refuseInHook(engine, 'edit');
  const { world } = engine;
  const { edits } = world;
  const edit = checkEdit(world, change);
  wake(engine);
  const applied = world.result ? undefined : applyEdit(engine, edit, openStream);
  if (applied) {
    recordEdit(world.history, world.tick, edit);
    world.edits = edits + 1;
    world.isEdited = true;
    settleEdits(engine);
  }
  return applied;
}
