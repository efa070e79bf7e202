import { contentAt, spotAt, toCell, type Spot } from '../../board/board.js';
import { FOOD, TAKEN, WALL } from '../../board/content.js';
import { refuse } from '../../check/error.js';
import { recordEdit } from '../../history/history.js';
import type { Streams } from '../../random/streams.js';
import type { Edit } from '../../types/edit.js';
import type { Cell } from '../../types/geometry.js';
import type { ResolvedFoodKind } from '../../types/options.js';
import { addWall, followHeads, removeWall, setTile } from '../cells/floor.js';
import { addFood, moveFood, removeFood } from '../cells/food.js';
import { openStream, pickSpot } from '../cells/free-spots.js';
import { refuseInHook } from '../hooks/call.js';
import { kill } from '../play/deaths.js';
import { endEarly } from '../play/ending.js';
import { shrink } from '../play/move.js';
import { takeEvents } from '../state/events.js';
import { reverse, type Snake } from '../state/snake.js';
import { leadOf, type World } from '../state/world.js';
import { checkEdit } from './check-edit.js';
import { placeSnake } from './place-snake.js';

const needs = { empty: 0, food: FOOD, 'a wall': WALL };

/** The spot that an edit names, which must hold the right thing. Tiles do not count. */
function spotWith(world: World, need: keyof typeof needs, cell: Cell, key = 'cell'): Spot {
  const spot = spotAt(world, cell);
  const isRight = (contentAt(world, spot) & TAKEN) === needs[need];
  return isRight ? spot : refuse(key, `(${cell.x}, ${cell.y}) must be ${need}`);
}

function editSnake(world: World, snake: Snake, edit: Edit): void {
  if (edit.type === 'kill') kill(world, snake, edit.reason);
  if (edit.type === 'place-snake') placeSnake(world, snake, edit.body);
  if (edit.type === 'reverse') {
    reverse(world, snake, world.tick);
    followHeads(world);
  }
  if (edit.type === 'grow') {
    snake.growth += edit.by;
    shrink(world, snake);
  }
  if (edit.type === 'score') {
    if (world.rules.options.scoring === 'pace') refuse('type', 'score needs points scoring');
    leadOf(world, snake).points += edit.by;
  }
}

/**
 * Makes a checked edit, and returns it with its cell. One that is refused leaves no trace. `open`
 * gives the stream that picks a cell.
 */
export function applyEdit(
  world: World,
  edit: Edit,
  open: (world: World) => Streams,
): Edit | undefined {
  switch (edit.type) {
    case 'add-food':
    case 'add-wall': {
      const spot = edit.cell ? spotWith(world, 'empty', edit.cell) : pickSpot(world, open);
      if (!spot) return undefined;
      if (edit.type === 'add-wall') addWall(world, spot);
      else {
        const kind = world.rules.options.foodKinds.find(({ kind }) => kind === (edit.kind ?? kind));
        addFood(world, spot, kind as ResolvedFoodKind);
      }
      return { ...edit, cell: toCell(world, spot) };
    }
    case 'remove-food':
      removeFood(world, spotWith(world, 'food', edit.cell));
      break;
    case 'move-food':
      moveFood(
        world,
        spotWith(world, 'food', edit.from, 'from'),
        spotWith(world, 'empty', edit.to, 'to'),
      );
      break;
    case 'remove-wall':
      removeWall(world, spotWith(world, 'a wall', edit.cell));
      break;
    case 'set-tile':
      setTile(world, spotAt(world, edit.cell), edit.tile ?? undefined);
      break;
    case 'set-tick':
      world.tickMs = edit.tickMs;
      break;
    case 'end':
      if (world.ending) return undefined;
      world.ending = edit;
      break;
    default: {
      const snake = world.snakes[edit.player ?? 0] as Snake;
      if (snake.death) return undefined;
      editSnake(world, snake, edit);
    }
  }
  return edit;
}

/** Ends the game if an edit between ticks has asked for that, or killed a snake that it needs. That raises no event. */
export function settleEdits(world: World, wereAlive: readonly Snake[]): void {
  endEarly(world, wereAlive);
  takeEvents(world);
}

/** A host's edit, unlike a mode's, goes into the history and always counts as one. */
export function editByHost(world: World, change: unknown): Edit | undefined {
  refuseInHook(world, 'edit');
  const { edits, living } = world;
  const edit = checkEdit(world, change);
  world.quietUntil = 0;
  const applied = world.result ? undefined : applyEdit(world, edit, openStream);
  if (applied) {
    recordEdit(world.history, world.tick, edit);
    world.edits = edits + 1;
    world.isEdited = true;
    world.hostEdits++;
    settleEdits(world, living);
  }
  return applied;
}
