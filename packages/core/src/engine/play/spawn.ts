import { beside, contentAt, NOWHERE, type Spot } from '../../board/board.js';
import { FOOD, OUT_OF_REACH, SOLID } from '../../board/content.js';
import { maySplit } from '../../board/reach.js';
import { PER_READ } from '../../meter/prices.js';
import type { ResolvedFoodKind } from '../../types/options.js';
import { addFood, foodByAge } from '../cells/food.js';
import { drawFreeSpot, hasFreeCell, openStream } from '../cells/free-spots.js';
import type { Rules } from '../state/rules.js';
import type { World } from '../state/world.js';
import { expire, tellOfFood } from './expire.js';

function spawn(world: World, spot: Spot, kind: ResolvedFoodKind): void {
  addFood(world, spot, kind);
  tellOfFood(world, 'spawn', spot, kind);
}

const isPoison = (world: World, spot: Spot): boolean => !!world.food.get(spot)?.kind.deadly;

/** A poison beside another might shut in the other's cell, where food can land once it has gone. */
function mayBlock(world: World, spot: Spot): boolean {
  const isOpen = (other: Spot): boolean =>
    !(contentAt(world, other) & (OUT_OF_REACH | SOLID)) && !isPoison(world, other);
  return (
    world.strides.some((_, way) => isPoison(world, beside(world, spot, way))) ||
    maySplit(world, spot, isOpen)
  );
}

/** Places a food that comes on top. A poison that might block the way to other food is skipped. */
function spawnOnTop(world: World, kind: ResolvedFoodKind): void {
  if (!hasFreeCell(world)) return;
  const spot = drawFreeSpot(world, world.rules.streams);
  if (!kind.deadly || !mayBlock(world, spot)) spawn(world, spot, kind);
}

/** With nothing left to eat and no free cell, the oldest poison gives way, so a board can be won. */
function makeRoom(world: World): boolean {
  if (world.ordinaryStock) return false;
  for (const [spot, { kind }] of foodByAge(world)) {
    world.meter.spend(PER_READ);
    if (!kind.deadly || contentAt(world, spot) !== FOOD) continue;
    expire(world, spot);
    return true;
  }
  return false;
}

function drawOrdinaryKind({ streams, ordinaryKinds, ordinaryWeight }: Rules): ResolvedFoodKind {
  let rest = streams.fraction() * ordinaryWeight;
  // Rounding can leave a trace of the last weight.
  const kind = ordinaryKinds.find(({ weight }) => (rest -= weight) < 0) ?? ordinaryKinds.at(-1);
  return kind as ResolvedFoodKind;
}

/** Tops up the ordinary food. The first one goes to `chosen`, if that is somewhere. */
export function refill(world: World, chosen = NOWHERE): void {
  const { rules } = world;
  const { food } = rules.options;
  if (!rules.isSeeded) return;
  while (world.ordinaryStock < food && (hasFreeCell(world) || makeRoom(world))) {
    const stream = openStream(world);
    const kind = drawOrdinaryKind(rules);
    spawn(world, chosen || drawFreeSpot(world, stream), kind);
    chosen = NOWHERE;

    for (const extra of rules.otherKinds) {
      if (!extra.weight) continue;
      // Opened even if it goes unused, so that later food does not depend on what is on the board.
      const isDrawn = openStream(world).fraction() * rules.ordinaryWeight < extra.weight;
      if (isDrawn && world.extraStock < food) spawnOnTop(world, extra);
    }
  }
}

/**
 * Replaces the food that has gone, and places the bonuses earned by each ordinary meal after number
 * `eatenBefore`. With nobody left alive, the board stays as it was.
 */
export function restock(world: World, eatenBefore: number): void {
  if (!world.living.length || !world.rules.isSeeded) return;
  refill(world);
  for (let meal = eatenBefore + 1; meal <= world.ordinaryEaten; meal++) {
    for (const kind of world.rules.otherKinds) {
      if (!kind.every || meal % kind.every) continue;
      openStream(world);
      spawnOnTop(world, kind);
    }
  }
}
