import { beside, NOWHERE, nthSpot, tileAt, toCell, type Spot } from '../board/board.js';
import { maySplit } from '../board/reach.js';
import { EMPTY, FOOD, SEALED } from '../board/tile.js';
import type { ResolvedFoodKind } from '../types/options.js';
import { uncovered } from './floor.js';
import { addFood, expire } from './food.js';
import { emit, spend, type World } from './world.js';

const DRAWS_BEFORE_RANK = 32;
const WORK_PER_STREAM = 200;

export const freeCount = (world: World): number => uncovered(world) - world.stock;

export function openStream(world: World): void {
  spend(world, WORK_PER_STREAM);
  world.rules.streams.open(world.streamsUsed++);
}

/** Uniform over the free cells, of which there must be one, in bounded time. */
export function drawFreeSpot(world: World): Spot {
  const { board } = world;
  const { cols, rows, tiles } = board;
  const { streams } = world.rules;
  for (let draw = 0; draw < DRAWS_BEFORE_RANK; draw++) {
    const index = streams.below(cols * rows);
    const spot = nthSpot(board, index);
    if (tileAt(board, spot) === EMPTY) return spot;
  }
  spend(world, tiles.length);
  let spot = NOWHERE;
  for (let rank = streams.below(freeCount(world)); rank >= 0; rank--) {
    spot = tiles.indexOf(EMPTY, spot + 1);
  }
  return spot;
}

function spawn(world: World, spot: Spot, kind: ResolvedFoodKind): void {
  const cell = toCell(world.board, spot);
  addFood(world, spot, kind);
  emit(world, { type: 'spawn', tick: world.tick, cell, kind: kind.kind });
}

const isPoison = (world: World, spot: Spot): boolean => !!world.food.get(spot)?.kind.deadly;

/** A poison beside another might shut in the other's cell, where food can land once it has gone. */
function mayBlock(world: World, spot: Spot): boolean {
  const { board } = world;
  return (
    board.strides.some((_, way) => isPoison(world, beside(board, spot, way))) ||
    maySplit(board, spot, (other) => tileAt(board, other) < SEALED && !isPoison(world, other))
  );
}

/** Places a food that comes on top. A poison that might block the way to other food is skipped. */
function spawnOnTop(world: World, kind: ResolvedFoodKind): void {
  if (!freeCount(world)) return;
  const spot = drawFreeSpot(world);
  if (!kind.deadly || !mayBlock(world, spot)) spawn(world, spot, kind);
}

/** With nothing left to eat and no free cell, the oldest poison gives way, so a board can be won. */
function makeRoom(world: World): boolean {
  if (world.ordinaryStock) return false;
  spend(world, world.food.size * 10);
  for (const spot of world.food.keys()) {
    if (tileAt(world.board, spot) === FOOD && isPoison(world, spot)) {
      expire(world, spot);
      return true;
    }
  }
  return false;
}

function drawOrdinaryKind({ rules }: World): ResolvedFoodKind {
  let rest = rules.streams.fraction() * rules.ordinaryWeight;
  for (const kind of rules.ordinaryKinds) if ((rest -= kind.weight) < 0) return kind;
  // Rounding can leave a trace of the last weight.
  return rules.ordinaryKinds.at(-1) as ResolvedFoodKind;
}

/** Tops up the ordinary food. The first one goes to `chosen`, if that is somewhere. */
export function refill(world: World, chosen = NOWHERE): void {
  const { options, streams, otherKinds, ordinaryWeight } = world.rules;
  while (world.ordinaryStock < options.food && (freeCount(world) || makeRoom(world))) {
    openStream(world);
    const kind = drawOrdinaryKind(world);
    spawn(world, chosen || drawFreeSpot(world), kind);
    chosen = NOWHERE;

    for (const extra of otherKinds) {
      if (!extra.weight) continue;
      // Opened even if it goes unused, so that later food does not depend on what is on the board.
      openStream(world);
      const drawn = streams.fraction() * ordinaryWeight < extra.weight;
      if (drawn && world.extraStock < options.food) spawnOnTop(world, extra);
    }
  }
}

/** Places the bonuses earned by the ordinary foods eaten since the count was `before`. */
export function spawnBonuses(world: World, before: number): void {
  for (let count = before + 1; count <= world.ordinaryEaten; count++) {
    for (const kind of world.rules.otherKinds) {
      if (!kind.every || count % kind.every) continue;
      openStream(world);
      spawnOnTop(world, kind);
    }
  }
}
