// "A tick" in docs/rules.md.
import type { Cell, Direction, FoodKind, GameEvent, GameOptions } from '@snake/core';
import { endByEditOrDeath, endByGoal, kill, respawn } from './deaths.js';
import { apply } from './edit.js';
import { add, addBonuses, expire, refill, take } from './food.js';
import { rotated } from './grid.js';
import { judge, mirroredCourse } from './judge.js';
import { contextOf } from './modes.js';
import { Model, type Extras, type Snake } from './state.js';

export function createModel(header: GameOptions, extras: Extras = {}): Model {
  const model = new Model(header, extras);
  for (const { name, ...cell } of model.grid.drawn) {
    const kind = model.kindOf({ kind: name });
    if (kind) add(model, kind, cell);
    else apply(model, { type: 'set-tile', cell, tile: name }, model.openStream);
  }
  refill(model);
  for (const run of model.runs) run.state = run.mode.state?.();
  for (const run of model.runs) run.mode.setup?.(contextOf(model, run));
  endByEditOrDeath(model);
  model.changed = [];
  return model;
}

export function turn(model: Model, direction: Direction, player: number): boolean {
  const snake = model.snakes[player];
  const last = snake.waiting.at(-1) ?? snake.direction;
  if (model.result || !snake.alive || snake.waiting.length === 2) return false;
  if (snake.player !== player) return false;
  if (direction === last || direction === rotated(last, 2)) return false;
  snake.waiting.push(direction);
  return true;
}

/** Takes a debt off the tail, and forgives the rest. */
export function payDebt(snake: Snake): void {
  for (; snake.owed < 0; snake.owed++) if (snake.body.length > 1) snake.vacated = snake.body.pop();
}

function eat(model: Model, snake: Snake, cell: Cell): FoodKind[] {
  const food = model.foodAt(cell);
  const kind = model.kindOf(food);
  if (!food || !kind) return [];
  const ticksLeft = (food.expiresAt ?? model.tick) - model.tick;
  const points = kind.points + (kind.pointsPerTickLeft ?? 0) * ticksLeft;
  take(model, cell);
  snake.owed += kind.grow;
  model.lead(snake).points += points;

  model.raise({ type: 'eat', player: model.snakes.indexOf(snake), cell, kind: kind.kind, points });

  if (model.isSnack(kind)) return [kind];
  model.lead(snake).eaten++;
  model.lead(snake).lastMeal = model.tick;
  const { speedUp } = model.options;
  if (speedUp && model.snakes.reduce((sum, { eaten }) => sum + eaten, 0) % speedUp.every === 0) {
    model.level++;
    if (model.tickMs > speedUp.minMs) {
      model.tickMs = Math.max(speedUp.minMs, model.tickMs - speedUp.byMs);
    }
    model.raise({ type: 'level', level: model.level, tickMs: model.tickMs });
  }
  return [kind];
}

function move(snake: Snake, cell: Cell): void {
  snake.body.unshift({ ...cell, direction: snake.direction });
  if (snake.owed > 0) snake.owed--;
  else snake.vacated = snake.body.pop();
  payDebt(snake);
}

function steer(model: Model, snake: Snake): void {
  const { body, direction } = snake;
  if (model.isMirrored && model.lead(snake) !== snake) {
    snake.direction = mirroredCourse(snake, model.lead(snake).direction);
    return;
  }
  let course = snake.waiting.shift() ?? direction;
  for (const run of model.runs) {
    if (!snake.alive) break;
    const answer = run.mode.steer?.(contextOf(model, run), model.snakes.indexOf(snake), course);
    if (answer && answer !== rotated(direction, 2)) course = answer;
  }
  const wasReversed = snake.body !== body;
  if (!wasReversed) snake.direction = course;
  snake.waiting = snake.waiting.filter((next) => ![course, rotated(course, 2)].includes(next));
}

export function step(model: Model): GameEvent[] {
  if (model.result) return [];
  Object.assign(model, {
    status: 'playing',
    events: [],
    dead: [],
    changed: [],
    playing: model.tick + 1,
  });
  for (const snake of model.snakes) snake.wasPlaced = false;
  for (const snake of model.living) steer(model, snake);
  const outcomes = [
    ...judge(
      model,
      model.living.map((snake) => [snake, snake.direction]),
    ),
  ];

  model.tick++;
  model.elapsedMs += model.tickMs;
  for (const snake of model.snakes)
    Object.assign(snake, { previousHead: snake.body[0], vacated: undefined });
  const spared = kill(
    model,
    outcomes
      .filter(([, { reason }]) => reason)
      .map(([snake, { reason, to }]) => [snake, reason!, reason === 'starved' ? undefined : to]),
  );

  let eaten: FoodKind[] = [];
  if (model.living.length > 0) {
    const moving = outcomes.filter(
      ([snake, { waits }]) => snake.alive && !waits && !spared.some(([other]) => other === snake),
    );
    eaten = moving.flatMap(([snake, { to }]) => eat(model, snake, to));
    for (const [snake, { to }] of moving) move(snake, to);
    for (const [snake] of moving) if (snake.wasPlaced) snake.previousHead = snake.body[0];
    model.findFloor();
    respawn(model, spared);
  }
  if (model.living.length > 0) {
    for (const food of model.food) if (food.expiresAt === model.tick) expire(model, food);
    refill(model);
    addBonuses(model, eaten);
  }
  for (const run of model.runs) run.mode.afterTick?.(contextOf(model, run), [...model.events]);

  endByEditOrDeath(model);
  if (!model.result) endByGoal(model);
  return model.events;
}
