import { landing, tileAt, type Spot } from '../board/board.js';
import { maySplit, sealOutOfReach, unseal } from '../board/reach.js';
import { SEALED, WALL } from '../board/tile.js';
import { recountFood } from './food.js';
import { spend, type World } from './world.js';

const WORK_PER_FLOODED_CELL = 20;

/** Finds the floor afresh: the cells that a living snake can reach past the walls. */
export function surveyFloor(world: World): void {
  const { board } = world;
  spend(world, board.tiles.length * WORK_PER_FLOODED_CELL);
  world.floor = sealOutOfReach(board, world.living);
  recountFood(world);
}

export function addWall(world: World, spot: Spot): void {
  const { board } = world;
  const isFloor = (other: Spot): boolean => tileAt(board, other) < SEALED;
  const wasFloor = isFloor(spot);
  board.tiles[spot] = WALL;
  if (!wasFloor) return;
  world.floor--;
  if (maySplit(board, spot, isFloor)) surveyFloor(world);
}

export function removeWall(world: World, spot: Spot): void {
  const { board } = world;
  board.tiles[spot] = SEALED;
  if (board.strides.some((_, way) => tileAt(board, landing(board, spot, way)) < SEALED)) {
    const opened = unseal(board, spot);
    spend(world, opened * WORK_PER_FLOODED_CELL);
    world.floor += opened;
    if (opened > 1) recountFood(world);
  }
}

/** The number of floor cells that no snake covers. */
export function uncovered(world: World): number {
  let count = world.floor;
  for (const snake of world.living) count -= snake.length;
  return count;
}
