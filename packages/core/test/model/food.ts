// "Food" in docs/formats.md.
import type { Cell, Food, FoodKind, ResolvedFoodKind } from '@snake/core';
import { distance, place, same } from './grid.js';
import type { Stream } from './random.js';
import { div, rivalRows } from './setup.js';
import type { Model } from './state.js';

export const isOrdinary = (kind?: FoodKind): boolean =>
  !!kind?.weight && !kind.deadly && !kind.every;
const isExtra = (kind?: FoodKind): boolean => !!kind?.weight && !isOrdinary(kind);

const onFloor = (model: Model, test: (kind?: FoodKind) => unknown): Food[] =>
  model.food.filter((food) => model.isFloor(food) && test(model.kindOf(food)));

export function drawCell(model: Model, stream: Stream, filter?: (cell: Cell) => boolean): Cell {
  const free = model.freeCells().filter((cell) => filter?.(cell) ?? true);
  for (let tries = 0; tries < 32; tries++) {
    const cell = model.grid.cells[stream.below(model.grid.cells.length)];
    if (free.includes(cell)) return cell;
  }
  return free[free.length && stream.below(free.length)];
}

export function add(model: Model, { kind, lifetime }: ResolvedFoodKind, cell: Cell): void {
  model.touch(cell);
  model.food.push({ ...place(cell), kind, ...(lifetime && { expiresAt: model.tick + lifetime }) });
}

function put(model: Model, kind: ResolvedFoodKind, cell: Cell): void {
  add(model, kind, cell);
  model.raise({ type: 'spawn', cell: place(cell), kind: kind.kind });
}

export function take(model: Model, cell: Cell): void {
  model.touch(cell);
  model.food = model.food.filter((food) => !same(food, cell));
}

export function expire(model: Model, food: Food): void {
  take(model, food);
  model.raise({ type: 'expire', cell: place(food), kind: food.kind });
}

// Clockwise from above: sides at even places, corners at odd ones.
const ringX = [0, 1, 1, 1, 0, -1, -1, -1];
const ringY = [-1, -1, 0, 1, 1, 1, 0, -1];

function mightSplit(model: Model, cell: Cell): boolean {
  const ring = ringX.map((dx, i) => model.grid.offset(cell, dx, ringY[i]));
  const poisoned = ring.map((at) => model.kindOf(model.foodAt(at))?.deadly);
  const open = ring.map((at, i) => model.isFloor(at) && !model.isSolid(at) && !poisoned[i]);
  const sides = [0, 2, 4, 6];
  const arcs = sides.filter((i) => open[i] && !(open[i + 1] && open[(i + 2) % 8]));
  return sides.some((i) => model.grid.twin(ring[i]) || poisoned[i]) || arcs.length >= 2;
}

function putOnTop(model: Model, kind: ResolvedFoodKind, stream: Stream): void {
  if (model.freeCells().length === 0) return;
  const cell = drawCell(model, stream);
  if (!kind.deadly || !mightSplit(model, cell)) put(model, kind, cell);
}

function fairCell(model: Model): Cell | undefined {
  if (model.options.players === 1 || model.tick > 0 || model.streams > 1) return undefined;
  const cell = { x: div(model.options.cols, 2), y: div(rivalRows(model.options) - 1, 2) };
  const distances = new Set(model.options.start.map((head) => distance(head, cell)));
  return distances.size === 1 ? model.freeCells().find((free) => same(free, cell)) : undefined;
}

export function refill(model: Model): void {
  const { food: wanted, foodKinds } = model.options;
  const ordinary = foodKinds.filter(isOrdinary);
  const total = ordinary.reduce((sum, kind) => sum + kind.weight, 0);
  while (onFloor(model, isOrdinary).length < wanted) {
    if (model.freeCells().length === 0) {
      const [poison] = onFloor(model, (kind) => kind?.deadly).filter((food) => !model.tileAt(food));
      if (!poison || onFloor(model, isOrdinary).length > 0) return;
      expire(model, poison);
    }
    const stream = model.openStream();
    let r = stream.fraction() * total;
    const kind = ordinary.find(({ weight }) => (r -= weight) < 0) ?? ordinary[ordinary.length - 1];
    put(model, kind, fairCell(model) ?? drawCell(model, stream));

    for (const extra of foodKinds.filter(isExtra)) {
      const chance = model.openStream();
      if (chance.fraction() * total < extra.weight && onFloor(model, isExtra).length < wanted) {
        putOnTop(model, extra, chance);
      }
    }
  }
}

export function addBonuses(model: Model, eaten: FoodKind[]): void {
  eaten.filter(isOrdinary).forEach(() => {
    model.ordinaryEaten++;
    for (const kind of model.options.foodKinds) {
      if (kind.every && model.ordinaryEaten % kind.every === 0) {
        putOnTop(model, kind, model.openStream());
      }
    }
  });
}
