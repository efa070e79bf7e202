// "A tick" and "Endings" in docs/rules.md.
import type { Cell, Direction, FoodKind, GameEvent, GameOptions, Reason } from '@snake/core';
import { addBonuses, expire, refill, take } from './food.js';
import { clockwise, place, rotated, same } from './grid.js';
import { Model, type Snake } from './state.js';

type Targets = Map<Snake, Cell>;

export function createModel(header: GameOptions): Model {
  const model = new Model(header);
  refill(model);
  return model;
}

export function turn(model: Model, direction: Direction, player: number): boolean {
  const snake = model.snakes[player];
  const last = snake.waiting.at(-1) ?? snake.direction;
  if (model.result || !snake.alive || snake.waiting.length === 2) return false;
  if (direction === last || direction === rotated(last, 2)) return false;
  snake.waiting.push(direction);
  return true;
}

function tailIsGone(model: Model, snake: Snake, target?: Cell): boolean {
  const kind = model.kindOf(target && model.foodAt(target));
  const gain = kind && !kind.deadly ? kind.grow : 0;
  return !model.options.solidTail && snake.owed + gain <= 0;
}

function judge(model: Model, snake: Snake, targets: Targets, tick: number): Reason | undefined {
  const target = targets.get(snake)!;
  const rivals = model.living.filter((rival) => rival !== snake);
  if (model.grid.blocks(target)) return 'wall';
  const swaps = (rival: Snake) =>
    same(rival.body[0], target) && same(targets.get(rival), snake.body[0]);
  if (rivals.some(swaps)) return 'head-on';
  const owner = model.snakeAt(target);
  if (owner && !(same(owner.body.at(-1), target) && tailIsGone(model, owner, targets.get(owner)))) {
    return owner === snake ? 'self' : 'snake';
  }
  if (rivals.some((rival) => same(targets.get(rival), target))) return 'head-on';
  const kind = model.kindOf(model.foodAt(target));
  if (kind?.deadly) return 'poison';
  if (!kind && tick - snake.lastMeal >= (model.options.starveAfter ?? Infinity)) return 'starved';
  return undefined;
}

export function safeMoves(model: Model, player: number): Direction[] {
  const snake = model.snakes[player];
  if (model.result || !snake.alive) return [];
  return clockwise.filter((direction) => {
    const targets = new Map([[snake, model.grid.target(snake.body[0], direction)]]);
    return (
      direction !== rotated(snake.direction, 2) && !judge(model, snake, targets, model.tick + 1)
    );
  });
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
  snake.points += points;
  snake.eaten++;
  snake.lastMeal = model.tick;
  model.raise({ type: 'eat', player: model.snakes.indexOf(snake), cell, kind: kind.kind, points });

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

const precedence: Reason[] = ['head-on', 'snake', 'self', 'wall', 'poison', 'starved'];

function ending(model: Model, deaths: Map<Snake, Reason>): Reason | undefined {
  const { endWith = [], targetScore = Infinity, maxTicks } = model.options;
  const { living } = model;
  const named = [endWith].flat().map((player) => model.snakes[player]);
  if (named.length > 0 && named.every((snake) => !snake.alive)) {
    return precedence.find((reason) => named.some((snake) => deaths.get(snake) === reason));
  }
  if (deaths.size > 0 && living.length < 2) {
    return precedence.find((reason) => [...deaths.values()].includes(reason));
  }
  if (living.some((snake) => snake.points >= targetScore)) return 'target';
  if (model.floor.every((cell) => model.snakeAt(cell))) return 'filled';
  return model.tick === maxTicks ? 'time' : undefined;
}

function end(model: Model, reason: Reason): void {
  model.status = reason === 'target' || reason === 'filled' ? 'won' : 'over';
  const rank = (snake: Snake) => (model.options.scoring === 'pace' ? snake.eaten : snake.points);
  const best = model.living.filter((a) => model.living.every((b) => rank(a) >= rank(b)));
  const loneLoss = model.snakes.length === 1 && model.status === 'over';
  const winner = best.length === 1 && !loneLoss ? model.snakes.indexOf(best[0]) : null;
  model.result = { reason, winner };
  model.raise({ type: 'end', reason, winner });
}

export function step(model: Model): GameEvent[] {
  if (model.result) return [];
  model.status = 'playing';
  model.events = [];
  model.tick++;
  model.elapsedMs += model.tickMs;

  const targets: Targets = new Map();
  for (const snake of model.snakes) {
    snake.previousHead = snake.body[0];
    snake.vacated = undefined;
    if (!snake.alive) continue;
    snake.direction = snake.waiting.shift() ?? snake.direction;
    targets.set(snake, model.grid.target(snake.body[0], snake.direction));
  }

  const deaths = new Map<Snake, Reason>();
  for (const [snake, target] of targets) {
    const reason = judge(model, snake, targets, model.tick);
    if (!reason) continue;
    deaths.set(snake, reason);
    const cell = reason === 'starved' ? place(snake.body[0]) : target;
    model.raise({ type: 'die', player: model.snakes.indexOf(snake), cell, reason });
  }
  for (const snake of deaths.keys()) Object.assign(snake, { alive: false, waiting: [] });

  if (model.living.length > 0) {
    for (const snake of deaths.keys()) snake.onBoard = false;
    if (deaths.size > 0) model.findFloor();
    const eaten = model.living.flatMap((snake) => eat(model, snake, targets.get(snake)!));
    for (const snake of model.living) move(snake, targets.get(snake)!);
    for (const food of model.food) if (food.expiresAt === model.tick) expire(model, food);
    refill(model);
    addBonuses(model, eaten);
  }

  const reason = ending(model, deaths);
  if (reason) end(model, reason);
  return model.events;
}
