// The table under "A tick" in docs/rules.md, and "Verdicts" in docs/core.md.
import type { Cell, Direction, Reason } from '@snake/core';
import { clockwise, place, rotated, same } from './grid.js';
import { contextOf } from './modes.js';
import type { Model, Snake } from './state.js';

/** Where a snake goes, and what kills it there. */
export interface Outcome {
  direction: Direction;
  to: Cell;
  waits?: boolean;
  jumps?: boolean;
  reason?: Reason;
}
export type Outcomes = Map<Snake, Outcome>;

function tailIsGone(model: Model, snake: Snake, outcome?: Outcome): boolean {
  const kind = model.kindOf(outcome && model.foodAt(outcome.to));
  const gain = kind && !kind.deadly ? kind.grow : 0;
  return !model.options.solidTail && !outcome?.waits && snake.owed + gain <= 0;
}

function danger(
  model: Model,
  snake: Snake,
  all: Outcomes,
  entersTiles = false,
): Reason | undefined {
  const { to } = all.get(snake)!;
  const goesTo = (other: Snake, cell: Cell) =>
    !all.get(other)?.waits && same(all.get(other)?.to, cell);
  const rivals = model.living.filter((rival) => rival !== snake);
  if (model.grid.blocks(to) || (model.isSolid(to) && !entersTiles)) return 'wall';
  const isNoShorter = (rival: Snake) =>
    model.options.headOn !== 'longer' || rival.body.length >= snake.body.length;
  const oncoming = rivals.filter(
    (rival) => same(rival.body[0], to) && goesTo(rival, snake.body[0]),
  );
  if (oncoming.some(isNoShorter)) return 'head-on';
  const liesThere = (owner: Snake) =>
    owner.body
      .slice(0, tailIsGone(model, owner, all.get(owner)) ? -1 : undefined)
      .some((part) => same(part, to));
  if (rivals.some((rival) => !oncoming.includes(rival) && liesThere(rival))) return 'snake';
  if (liesThere(snake)) return 'self';
  if (rivals.some((rival) => goesTo(rival, to) && isNoShorter(rival))) return 'head-on';
  const kind = model.kindOf(model.foodAt(to));
  if (kind?.deadly) return 'poison';
  const hunger = model.tick + 1 - Math.max(model.lead(snake).lastMeal, snake.bornAt);
  const isMeal = kind && !model.isSnack(kind);
  return !isMeal && hunger >= (model.options.starveAfter ?? Infinity) ? 'starved' : undefined;
}

function hear(
  model: Model,
  snake: Snake,
  all: Outcomes,
  mayJump: boolean,
  mercy: boolean,
): Outcome {
  const { direction, to } = all.get(snake)!;
  let outcome: Outcome = { direction, to, reason: danger(model, snake, all) };
  for (const run of model.runs) {
    const move = { player: model.snakes.indexOf(snake), from: place(snake.body[0]), to, direction };
    const verdict = run.mode.judge?.(contextOf(model, run) as never, {
      ...move,
      reason: outcome.reason,
    });
    if (!verdict || (verdict === 'pass' && !mercy)) continue;
    if (verdict === 'pass') outcome = { direction, to, waits: model.cellAt(to) === 'wall' };
    else if (verdict === 'enter')
      outcome = { direction, to, reason: danger(model, snake, all, true) };
    else if ('die' in verdict) outcome = { direction, to, reason: verdict.die };
    else if (mayJump) outcome = { direction, to: verdict.to, jumps: true };
  }
  return outcome;
}

export function judge(model: Model, moves: [Snake, Direction][], mercy = true): Outcomes {
  const aimed: Outcomes = new Map(
    moves.map(([snake, direction]) => [
      snake,
      { direction, to: model.grid.target(snake.body[0], direction) },
    ]),
  );
  const first: Outcomes = new Map(
    moves.map(([snake]) => [snake, hear(model, snake, aimed, true, mercy)]),
  );
  return new Map(
    [...first].map(([snake, outcome]) => {
      const isChanged = () =>
        outcome.jumps || danger(model, snake, first) !== danger(model, snake, aimed);
      return [
        snake,
        !outcome.waits && isChanged() ? hear(model, snake, first, false, mercy) : outcome,
      ];
    }),
  );
}

export function mirroredCourse(twin: Snake, direction: Direction): Direction {
  const course = rotated(direction, 2);
  return course === rotated(twin.direction, 2) ? twin.direction : course;
}

export function safeMoves(model: Model, player: number, mercy = true): Direction[] {
  const snake = model.snakes[player];
  if (model.result || !snake.alive) return [];
  const twin = model.isMirrored && model.snakes[player + model.options.players];
  return clockwise.filter((direction) => {
    if (direction === rotated(snake.direction, 2)) return false;
    const moves: [Snake, Direction][] = [[snake, direction]];
    if (twin) moves.push([twin, mirroredCourse(twin, direction)]);
    return [...judge(model, moves, mercy).values()].every(({ reason }) => !reason);
  });
}
