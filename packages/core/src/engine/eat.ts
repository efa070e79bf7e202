import { toCell } from '../board/board.js';
import { isOrdinary } from '../options/food-kinds.js';
import { emit, type Engine } from './engine.js';
import { expiresAt, removeFood } from './food.js';
import { countTowardsLevel } from './pace.js';
import type { Snake } from './snake.js';
import { leadOf } from './world.js';

export function eat(engine: Engine, snake: Snake): void {
  const { world } = engine;
  const { tick } = world;
  const food = removeFood(engine, snake.target);
  const { kind } = food;
  const haste = kind.pointsPerTickLeft ? kind.pointsPerTickLeft * (expiresAt(food) - tick) : 0;
  const points = kind.points + haste;
  const cell = toCell(world.board, snake.target);
  const lead = leadOf(world, snake);
  snake.growth += kind.grow;
  lead.points += points;
  lead.eaten++;
  lead.fedAt = tick;
  if (isOrdinary(kind)) engine.meals++;
  emit(engine, { type: 'eat', tick, player: snake.index, cell, kind: kind.kind, points });
  countTowardsLevel(engine);
}
