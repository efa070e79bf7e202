import { contentAt, type Spot } from '../board/board.js';
import { EMPTY, SEALED, SOLID, TILE, WALL, type Content } from '../board/content.js';
import { findPockets, isInReach, maySplit, neighborsOf, sealAll, unseal } from '../board/reach.js';
import { countCell, noteChange, rewrite } from './cells.js';
import type { Engine } from './engine.js';
import type { World } from './world.js';

/** What a step of the search for pockets costs, against a cell of a survey. */
const WORK_PER_SEARCH_STEP = 16;
const WORK_BEFORE_SURVEY = 1024;

function open(engine: Engine, from: Spot): number {
  const { world } = engine;
  const count = unseal(world.board, from, (spot) => countCell(world, spot, 1));
  engine.work += count * 2;
  return count;
}

/** Finds the floor afresh: the cells that a snake on the board can reach past the walls. */
export function surveyFloor(engine: Engine): void {
  const { world } = engine;
  engine.work += world.board.cells.length;
  sealAll(world.board);
  world.stock = world.ordinaryStock = world.extraStock = 0;
  world.uncovered = world.living.reduce((sum, { length }) => sum - length, 0);
  const rooms = world.snakes.filter(({ isBuried, head }) => !isBuried && open(engine, head));
  world.isSplit = rooms.length > 1;
}

/** Follows a head that has left the board or jumped, since it may have left a room or entered one. */
export function followHeads(engine: Engine): void {
  const { board, living, isSplit } = engine.world;
  if (isSplit || living.some(({ head }) => !isInReach(board, head))) surveyFloor(engine);
}

export function addWall(engine: Engine, spot: Spot): void {
  const { world } = engine;
  const { board } = world;
  const wasInReach = isInReach(board, spot);
  noteChange(engine, spot);
  rewrite(world, spot, SEALED, WALL);
  if (!wasInReach || !maySplit(board, spot, (other) => isInReach(board, other))) return;

  // The search goes on only while it is cheaper than a survey.
  const limit = engine.work + WORK_BEFORE_SURVEY + board.cells.length;
  const pockets = findPockets(board, spot, () => (engine.work += WORK_PER_SEARCH_STEP) < limit);
  if (!pockets || pockets.some((pocket) => world.living.some(({ head }) => pocket.has(head)))) {
    surveyFloor(engine);
  } else {
    for (const pocket of pockets) for (const cell of pocket) rewrite(world, cell, EMPTY, SEALED);
  }
}

export function removeWall(engine: Engine, spot: Spot): void {
  const { world } = engine;
  const isBesideFloor = neighborsOf(world.board, spot).some((side) => isInReach(world.board, side));
  noteChange(engine, spot);
  rewrite(world, spot, WALL, SEALED);
  if (isBesideFloor) open(engine, spot);
}

export function tileBits({ rules }: World, name: string | undefined): Content {
  if (name === undefined) return EMPTY;
  return rules.tileKinds?.get(name) ? TILE | SOLID : TILE;
}

/** Lays a tile or lifts one. Returns whether that has changed a solid one. */
export function setTile(engine: Engine, spot: Spot, name: string | undefined): boolean {
  const { world } = engine;
  if (world.tiles?.get(spot) === name) return false;
  const bits = tileBits(world, name);
  const isSolid = (contentAt(world.board, spot) | bits) & SOLID;
  noteChange(engine, spot);
  if (name === undefined) world.tiles?.delete(spot);
  else world.tiles?.set(spot, name);
  rewrite(world, spot, TILE | SOLID, bits);
  return isSolid > 0;
}
