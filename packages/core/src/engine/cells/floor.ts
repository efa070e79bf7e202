import { contentAt, type Spot } from '../../board/board.js';
import { EMPTY, SEALED, SOLID, TILE, WALL, type Content } from '../../board/content.js';
import {
  findPockets,
  isInReach,
  maySplit,
  neighborsOf,
  sealAll,
  unseal,
} from '../../board/reach.js';
import type { World } from '../state/world.js';
import { countCell, noteChange, rewrite, setOrDelete } from './changes.js';

/** Adds all that can be reached from a spot to the floor, and returns the spots that are new to it. */
function open(world: World, from: Spot): Spot[] {
  const opened = unseal(world, from);
  for (const spot of opened) countCell(world, spot, 1);
  return opened;
}

const roomsHeld = ({ living }: World, rooms: Uint8Array): string =>
  living.map(({ head }) => rooms[head]).join();

/** Finds the floor afresh: the cells that a snake on the board can reach past the walls. */
export function surveyFloor(world: World): void {
  const rooms = new Uint8Array(world.cells.length);
  let count = 0;
  sealAll(world);
  world.ordinaryStock = world.extraStock = 0;
  world.uncovered = world.living.reduce((sum, { length }) => sum - length, 0);
  for (const { isBuried, head } of world.snakes) {
    if (isBuried || rooms[head]) continue;
    count++;
    for (const spot of open(world, head)) rooms[spot] = count;
  }
  world.split = count > 1 ? { rooms, held: roomsHeld(world, rooms) } : undefined;
}

/** Follows a head that has left the board or jumped, since it may have left a room or entered one. */
export function followHeads(world: World): void {
  const { living, split } = world;
  const hasLeft = split && split.held !== roomsHeld(world, split.rooms);
  if (hasLeft || living.some(({ head }) => !isInReach(world, head))) surveyFloor(world);
}

export function addWall(world: World, spot: Spot): void {
  const wasInReach = isInReach(world, spot);
  noteChange(world, spot);
  rewrite(world, spot, SEALED, WALL);
  world.edits++;
  if (!wasInReach || !maySplit(world, spot, (other) => isInReach(world, other))) return;

  const pockets = findPockets(world, spot);
  if (!pockets || pockets.some((pocket) => world.living.some(({ head }) => pocket.has(head)))) {
    surveyFloor(world);
  } else {
    for (const pocket of pockets) for (const cell of pocket) rewrite(world, cell, EMPTY, SEALED);
  }
}

export function removeWall(world: World, spot: Spot): void {
  const isBesideFloor = neighborsOf(world, spot).some((side) => isInReach(world, side));
  noteChange(world, spot);
  rewrite(world, spot, WALL, SEALED);
  world.edits++;
  world.split &&= { rooms: world.split.rooms };
  if (isBesideFloor) open(world, spot);
}

export function tileBits({ rules }: World, name: string | undefined): Content {
  if (name === undefined) return EMPTY;
  return rules.tileKinds.get(name) ? TILE | SOLID : TILE;
}

/** Lays a tile, or lifts one. */
export function setTile(world: World, spot: Spot, name: string | undefined): void {
  if (world.tiles.get(spot) === name) return;
  const bits = tileBits(world, name);
  if ((contentAt(world, spot) | bits) & SOLID) world.edits++;
  noteChange(world, spot);
  setOrDelete(world.tiles, spot, name);
  rewrite(world, spot, TILE | SOLID, bits);
}
