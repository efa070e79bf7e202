import { tileAt, toCell } from '../board/board.js';
import { EMPTY, FOOD } from '../board/tile.js';
import { isOrdinary } from '../options/draft.js';
import type { GameEvent } from '../types/events.js';
import { endByDeath, endByGoal } from './ending.js';
import { surveyFloor } from './floor.js';
import { expireOldFood, expiresAt, removeFood } from './food.js';
import { judge, starvesAt } from './judge.js';
import { countTowardsLevel } from './pace.js';
import { kill, lengthen, linkAt, moveHead, moveTail, shrink, type Snake } from './snake.js';
import { refill, spawnBonuses } from './spawn.js';
import { emit, NO_EVENTS, type World } from './world.js';

/** Keeps `dueAt` a small integer, which is quicker to compare than `Infinity`. */
const LONGEST_QUIET = 1 << 20;

function judgeAll(world: World): Snake[] | undefined {
  const { tick, board } = world;
  let dead: Snake[] | undefined;
  for (const snake of world.living) {
    const reason = judge(world, snake, tick);
    if (!reason) continue;
    const cell = toCell(board, reason === 'starved' ? snake.head : snake.target);
    emit(world, { type: 'die', tick, player: snake.player, cell, reason });
    kill(snake, reason);
    (dead ??= []).push(snake);
  }
  return dead;
}

/** The dead leave the board to the living. With nobody left, it stays as it was. */
function bury(world: World, dead: readonly Snake[]): void {
  world.living = world.living.filter((snake) => !snake.death);
  if (!world.living.length) return;
  for (const snake of dead) {
    for (let i = 0; i < snake.length; i++) world.board.tiles[linkAt(snake, i) >> 2] = EMPTY;
  }
  // A room that only the dead could reach is no longer floor.
  const { map, maze } = world.rules.options;
  if (map || maze || world.history.editCount) surveyFloor(world);
}

function eat(world: World, snake: Snake): void {
  const { tick } = world;
  const food = removeFood(world, snake.target);
  const { kind } = food;
  const haste = kind.pointsPerTickLeft ? kind.pointsPerTickLeft * (expiresAt(food) - tick) : 0;
  const points = kind.points + haste;
  const cell = toCell(world.board, snake.target);
  snake.growth += kind.grow;
  snake.points += points;
  snake.eaten++;
  snake.fedAt = tick;
  if (isOrdinary(kind)) world.ordinaryEaten++;
  emit(world, { type: 'eat', tick, player: snake.player, cell, kind: kind.kind, points });
  countTowardsLevel(world);
}

/** Every tail moves before any head, since a head may take the cell that a tail leaves. */
function moveAll(world: World): void {
  const { board, living } = world;
  for (const snake of living) {
    if (tileAt(board, snake.target) === FOOD) eat(world, snake);
    if (snake.growth > 0) lengthen(snake, board.tiles.length);
    else moveTail(snake, board.tiles);
  }
  for (const snake of living) {
    moveHead(snake, board.tiles);
    shrink(snake, board.tiles);
  }
}

function scheduleNextDue(world: World): void {
  const { maxTicks = Infinity } = world.rules.options;
  let wait = Math.min(LONGEST_QUIET, Math.min(maxTicks, world.expiryAt) - world.tick);
  for (const snake of world.living) {
    wait = snake.growth ? 0 : Math.min(wait, starvesAt(world, snake) - world.tick);
  }
  world.dueAt = world.tick + (wait | 0);
}

/** The rest of a tick on which something may happen, once each snake has its target. */
export function resolveTick(world: World): readonly GameEvent[] {
  const { ordinaryEaten } = world;
  const dead = judgeAll(world);
  if (dead) bury(world, dead);
  if (world.living.length) {
    moveAll(world);
    if (world.tick >= world.expiryAt) expireOldFood(world);
    refill(world);
    spawnBonuses(world, ordinaryEaten);
  }
  if (dead) endByDeath(world, dead);
  if (!world.result) endByGoal(world);
  scheduleNextDue(world);

  const { events } = world;
  world.events = undefined;
  return events ?? NO_EVENTS;
}
