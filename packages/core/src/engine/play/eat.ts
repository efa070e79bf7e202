import { toCell } from '../../board/board.js';
import { isOrdinaryKind } from '../../definitions/ordinary.js';
import { expiresAt, removeFood } from '../cells/food.js';
import { emit } from '../state/events.js';
import type { Snake } from '../state/snake.js';
import { leadOf, type World } from '../state/world.js';
import { countTowardsLevel } from './pace.js';

export function eat(world: World, snake: Snake): void {
  const { tick } = world;
  const food = removeFood(world, snake.target);
  const { kind } = food;
  const haste = kind.pointsPerTickLeft ? kind.pointsPerTickLeft * (expiresAt(food) - tick) : 0;
  const points = kind.points + haste;
  const cell = toCell(world, snake.target);
  const lead = leadOf(world, snake);
  snake.growth += kind.grow;
  lead.points += points;

  if (isOrdinaryKind(kind)) world.ordinaryEaten++;
  emit(world, { type: 'eat', tick, player: snake.index, cell, kind: kind.kind, points });
  if (world.rules.snacks.includes(kind.kind)) return;
  lead.eaten++;
  lead.fedAt = tick;
  countTowardsLevel(world);
}
