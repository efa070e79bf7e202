import { beside, contentAt, NOWHERE, toCell, type Spot } from '../board/board.js';
import { FOOD, OUT_OF_REACH, SOLID } from '../board/content.js';
import { maySplit } from '../board/reach.js';
import type { ResolvedFoodKind } from '../types/options.js';
import { drawFreeSpot, hasFreeCell, openStream } from './draw.js';
import { emit, type Due, type Engine } from './engine.js';
import { addFood, expire, foodByAge } from './food.js';
import type { Rules } from './rules.js';
import type { World } from './world.js';

function spawn(engine: Engine, spot: Spot, kind: ResolvedFoodKind): void {
  const { tick, board } = engine.world;
  addFood(engine, spot, kind);
  emit(engine, { type: 'spawn', tick, cell: toCell(board, spot), kind: kind.kind });
}

const isPoison = (world: World, spot: Spot): boolean => !!world.food.get(spot)?.kind.deadly;

/** A poison beside another might shut in the other's cell, where food can land once it has gone. */
function mayBlock(world: World, spot: Spot): boolean {
  const { board } = world;
  const isOpen = (other: Spot): boolean =>
    !(contentAt(board, other) & (OUT_OF_REACH | SOLID)) && !isPoison(world, other);
  return (
    board.strides.some((_, way) => isPoison(world, beside(board, spot, way))) ||
    maySplit(board, spot, isOpen)
  );
}

/** Places a food that comes on top. A poison that might block the way to other food is skipped. */
function spawnOnTop(engine: Engine, kind: ResolvedFoodKind): void {
  const { world } = engine;
  if (!hasFreeCell(world)) return;
  const spot = drawFreeSpot(engine, world.rules.streams);
  if (!kind.deadly || !mayBlock(world, spot)) spawn(engine, spot, kind);
}

/** With nothing left to eat and no free cell, the oldest poison gives way, so a board can be won. */
function makeRoom(engine: Engine): boolean {
  const { world } = engine;
  if (world.ordinaryStock) return false;
  for (const [spot, { kind }] of foodByAge(world)) {
    engine.work++;
    if (kind.deadly && contentAt(world.board, spot) === FOOD) {
      expire(engine, spot);
      return true;
    }
  }
  return false;
}

function drawOrdinaryKind({ streams, ordinaryKinds, ordinaryWeight }: Rules): ResolvedFoodKind {
  let rest = streams.fraction() * ordinaryWeight;
  for (const kind of ordinaryKinds) if ((rest -= kind.weight) < 0) return kind;
  // Rounding can leave a trace of the last weight.
  return ordinaryKinds.at(-1) as ResolvedFoodKind;
}

/** Tops up the ordinary food. The first one goes to `chosen`, if that is somewhere. */
export function refill(engine: Engine, chosen = NOWHERE): void {
  const { world } = engine;
  const { rules } = world;
  if (!rules.isSeeded) return;
  while (world.ordinaryStock < rules.food && (hasFreeCell(world) || makeRoom(engine))) {
    const stream = openStream(engine);
    const kind = drawOrdinaryKind(rules);
    spawn(engine, chosen || drawFreeSpot(engine, stream), kind);
    chosen = NOWHERE;

    for (const extra of rules.otherKinds) {
      if (!extra.weight) continue;
      // Opened even if it goes unused, so that later food does not depend on what is on the board.
      const isDrawn = openStream(engine).fraction() * rules.ordinaryWeight < extra.weight;
      if (isDrawn && world.extraStock < rules.food) spawnOnTop(engine, extra);
    }
  }
}

/** Counts an ordinary food as eaten, and places the bonuses that it earns. */
function spawnBonuses(engine: Engine): void {
  const { world } = engine;
  world.ordinaryEaten++;
  for (const kind of world.rules.otherKinds) {
    if (!kind.every || world.ordinaryEaten % kind.every || !world.rules.isSeeded) continue;
    openStream(engine);
    spawnOnTop(engine, kind);
  }
}

/** Replaces the food that has gone. With nobody left alive, the board stays as it was. */
export function restock(engine: Engine): Due {
  const { world } = engine;
  if (world.ordinaryStock < world.rules.food && world.living.length > 0) refill(engine);
  for (let meal = 0; meal < engine.meals; meal++) spawnBonuses(engine);
  // A census has to follow every move, and the new food may be the next to expire.
  return world.board.census ? world.tick + 1 : world.expiryAt;
}
