import { contentAt, landing, NOWHERE, toCell, toSpot, type Spot } from '../board/board.js';
import { PORTAL, SOLID, WALL } from '../board/content.js';
import { opposite, toDirection, type Heading } from '../board/heading.js';
import { expected } from '../check/checks.js';
import { refuse } from '../check/error.js';
import { checkReason } from '../options/schema.js';
import type { Cell } from '../types/geometry.js';
import { dangerTo, starvesAt } from './danger.js';
import { NEVER, type Due, type Engine, type ModeRun } from './engine.js';
import { withHooks } from './hooks.js';
import { STAY, type Snake } from './snake.js';
import type { World } from './world.js';

/** Sets a snake's fate by a verdict, and returns where it sends the head, if anywhere. */
function applyVerdict(world: World, snake: Snake, verdict: unknown): Spot | undefined {
  const { board } = world;
  const { target } = snake;
  snake.fate = undefined;
  if (verdict === 'pass') return contentAt(board, target) & (WALL | SOLID) ? STAY : undefined;

  const { to, die } = Object(verdict) as { to?: Cell; die?: unknown };
  if (to) {
    const exit = toSpot(board, to.x, to.y);
    return exit && contentAt(board, exit) < PORTAL
      ? exit
      : refuse('to', 'must be a cell of the board, and not a portal');
  }
  if (verdict === 'enter') snake.fate = dangerTo(world, snake, WALL);
  else if (die !== undefined) snake.fate = checkReason(die, 'die');
  else expected('the verdict', "'pass', 'enter', { to }, { die } or nothing", verdict);
  return undefined;
}

/** Asks each mode about a move, and returns where they send the head. The last verdict stands. */
function hear(
  engine: Engine,
  runs: readonly ModeRun[],
  snake: Snake,
  mayJump: boolean,
): Spot | undefined {
  const { world } = engine;
  let goal;
  for (let i = 0; i < runs.length; i++) {
    const { mode, context } = runs[i] as ModeRun;
    if (!mode.judge) continue;
    engine.active = i;
    const verdict: unknown = mode.judge(context as never, {
      player: snake.index,
      from: toCell(world.board, snake.head),
      to: toCell(world.board, snake.target),
      direction: toDirection(snake.heading),
      reason: snake.fate,
    });
    if (verdict === undefined || (!mayJump && 'to' in Object(verdict))) continue;
    goal = applyVerdict(world, snake, verdict);
  }
  return goal;
}

/** Sends heads elsewhere. Those are judged again, as is any snake whose danger that changes. */
function redirect(
  engine: Engine,
  runs: readonly ModeRun[],
  snakes: readonly Snake[],
  goals: Map<Snake, Spot>,
): void {
  const { world } = engine;
  const dangers = snakes.map((snake) => dangerTo(world, snake));
  for (const [snake, goal] of goals) snake.target = goal;
  engine.mayHaveJumped = true;
  const again = snakes.filter(
    (snake, i) =>
      snake.target !== STAY && (goals.has(snake) || dangerTo(world, snake) !== dangers[i]),
  );
  const lastGoals = again.map((snake) => {
    snake.fate = dangerTo(world, snake);
    return hear(engine, runs, snake, false);
  });
  again.forEach((snake, i) => (snake.target = lastGoals[i] ?? snake.target));
}

/** Lets the modes change the fates and targets of some snakes. */
function judgeByModes(engine: Engine, runs: readonly ModeRun[], snakes: readonly Snake[]): void {
  let goals: Map<Snake, Spot> | undefined;
  engine.hook = 'judge';
  for (let i = 0; i < snakes.length; i++) {
    const snake = snakes[i] as Snake;
    const goal = hear(engine, runs, snake, true);
    if (goal !== undefined) (goals ??= new Map()).set(snake, goal);
  }
  if (goals) redirect(engine, runs, snakes, goals);
  engine.hook = undefined;
}

/** Gives each snake its fate. It moves nothing, so all are judged on the same board. */
export function judge(engine: Engine): Due {
  const { world, runs } = engine;
  const { living } = world;
  let due = NEVER;
  for (let i = 0; i < living.length; i++) {
    const snake = living[i] as Snake;
    snake.fate = dangerTo(world, snake);
    due = Math.min(due, starvesAt(world, snake));
  }
  if (runs !== undefined) judgeByModes(engine, runs, living);
  return due;
}

/** Whether a move survives the next tick, if no rival gets in its way or eats. */
export function isSafe(engine: Engine, snake: Snake, heading: Heading): boolean {
  const { world, runs } = engine;
  if (engine.hook === 'judge') refuse('safeMoves', 'asks judge, so judge cannot ask it');
  if (world.result || snake.death || heading === opposite(snake.heading)) return false;
  // Targets and fates mean nothing but while snakes are judged and moved, so they are free to use.
  for (const rival of world.living) rival.target = NOWHERE;
  snake.target = landing(world.board, snake.head, heading);
  snake.fate = dangerTo(world, snake);
  if (runs) {
    const actual = snake.heading;
    snake.heading = heading;
    try {
      withHooks(engine, () => judgeByModes(engine, runs, [snake]));
    } finally {
      snake.heading = actual;
    }
  }
  return snake.fate === undefined;
}
