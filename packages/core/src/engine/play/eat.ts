import { toCell } from '../../board/board.js';
import { isOrdinaryKind } from '../../definitions/ordinary.js';
import { expiresAt, removeFood } from '../cells/food.js';
import { emit, type Engine } from '../state/engine.js';
import type { Snake } from '../state/snake.js';
import { leadOf } from '../state/world.js';
import { countTowardsLevel } from './pace.js';

export function eat(engine: Engine, snake: Snake): void {
  const { world } = engine;
  const { tick } = world;
  const food = removeFood(world, snake.target);
  const { kind } = food;
  const haste = kind.pointsPerTickLeft ? kind.pointsPerTickLeft * (expiresAt(food) - tick) : 0;
  const points = kind.points + haste;
  const cell = toCell(world.board, snake.target);
  const lead = leadOf(world, snake);
  snake.growth += kind.grow;
  lead.points += points;

  if (isOrdinaryKind(kind)) world.ordinaryEaten++;
  emit(engine, { type: 'eat', tick, player: snake.index, cell, kind: kind.kind, points });
  if (world.rules.snacks.includes(kind.kind)) return;
  lead.eaten++;
  lead.fedAt = tick;
  countTowardsLevel(engine);
}
