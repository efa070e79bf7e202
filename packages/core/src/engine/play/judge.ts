import { contentAt, landing, NOWHERE, spotAt, toCell, type Spot } from '../../board/board.js';
import { PORTAL, SOLID, WALL } from '../../board/content.js';
import { opposite, toDirection, type Heading } from '../../board/heading.js';
import { expected } from '../../check/checks.js';
import { refuse } from '../../check/error.js';
import { checkReason } from '../../options/schema.js';
import type { Cell, Direction } from '../../types/geometry.js';
import { inHook } from '../hooks/call.js';
import { STAY, type Snake } from '../state/snake.js';
import type { ModeRun, World } from '../state/world.js';
import { dangerTo } from './danger.js';
import { mirroredHeading } from './steer.js';

/** Sets a snake's fate by a verdict, and returns where it sends the head, if anywhere. */
function applyVerdict(world: World, snake: Snake, verdict: unknown): Spot | undefined {
  const { target } = snake;
  snake.fate = undefined;
  if (verdict === 'pass') return contentAt(world, target) & (WALL | SOLID) ? STAY : undefined;

  const { to, die } = Object(verdict) as { to?: Cell; die?: unknown };
  if (to) {
    const exit = spotAt(world, to);
    return exit && contentAt(world, exit) < PORTAL
      ? exit
      : refuse('to', 'must be a cell of the board, and not a portal');
  }
  if (verdict === 'enter') snake.fate = dangerTo(world, snake, WALL);
  else if (die !== undefined) snake.fate = checkReason(die, 'die');
  else expected('the verdict', "'pass', 'enter', { to }, { die } or nothing", verdict);
  return undefined;
}

/** Asks one mode about a move. Returns where the head now goes, which is `goal` if it has no verdict. */
const askMode = (
  world: World,
  run: ModeRun,
  snake: Snake,
  mercy: boolean,
  mayJump: boolean,
  goal: Spot | undefined,
): Spot | undefined =>
  inHook(world, run, 'judge', () => {
    const verdict: unknown = run.mode.judge?.(run.context as never, {
      player: snake.index,
      from: toCell(world, snake.head),
      to: toCell(world, snake.target),
      direction: toDirection(snake.heading),
      reason: snake.fate,
    });
    const isHeeded =
      verdict === 'pass' ? mercy : verdict !== undefined && (mayJump || !('to' in Object(verdict)));
    return isHeeded ? applyVerdict(world, snake, verdict) : goal;
  });

/**
 * Gives a snake its fate, by the core's rules and then by each mode. The last verdict stands.
 * Returns where that sends the head, if anywhere.
 */
function hear(world: World, snake: Snake, mercy: boolean, mayJump: boolean): Spot | undefined {
  let goal;
  snake.fate = dangerTo(world, snake);
  for (const run of world.runs)
    if (run.mode.judge) goal = askMode(world, run, snake, mercy, mayJump, goal);
  return goal;
}

/** Sends heads elsewhere. Those are judged again, as is any snake whose danger that changes. */
function redirect(
  world: World,
  snakes: readonly Snake[],
  goals: Map<Snake, Spot>,
  mercy: boolean,
): void {
  const dangers = snakes.map((snake) => dangerTo(world, snake));
  for (const [snake, goal] of goals) snake.target = goal;
  const again = snakes.filter(
    (snake, i) =>
      snake.target !== STAY && (goals.has(snake) || dangerTo(world, snake) !== dangers[i]),
  );
  const lastGoals = again.map((snake) => hear(world, snake, mercy, false));
  again.forEach((snake, i) => (snake.target = lastGoals[i] ?? snake.target));
}

/**
 * Gives snakes their fates and final targets. It moves nothing, so all are judged on the same board.
 * Without `mercy`, no mode's `'pass'` counts.
 */
export function judge(world: World, snakes = world.living, mercy = true): void {
  let goals: Map<Snake, Spot> | undefined;
  for (const snake of snakes) {
    const goal = hear(world, snake, mercy, true);
    if (goal) (goals ??= new Map()).set(snake, goal);
  }
  if (goals) redirect(world, snakes, goals, mercy);
}

function aim(world: World, snake: Snake, heading: Heading): void {
  snake.heading = heading;
  snake.target = landing(world, snake.head, heading);
}

/** The moves that a snake and its mirrored twin survive, if no rival gets in their way or eats. */
export function safeMovesOf(world: World, snake: Snake, mercy: boolean): Direction[] {
  const { rules, snakes } = world;
  const twin = rules.isMirrored ? snakes[snake.index + rules.players] : undefined;
  const actual = snake.heading;
  const twinsActual = twin?.heading as Heading;
  const moves: Direction[] = [];
  if (world.hook === 'judge') refuse('safeMoves', 'asks judge, so judge cannot ask it');
  if (world.result || snake.death) return moves;
  // Targets and fates mean nothing but while snakes are judged and moved, so they are free to use.
  for (const rival of world.living) rival.target = NOWHERE;
  for (let heading = 0; heading < 4; heading++) {
    if (heading === opposite(actual)) continue;
    aim(world, snake, heading);
    if (twin) aim(world, twin, mirroredHeading(twin, snake));
    try {
      judge(world, twin ? [snake, twin] : [snake], mercy);
    } finally {
      snake.heading = actual;
      if (twin) twin.heading = twinsActual;
    }
    if (!snake.fate && !twin?.fate) moves.push(toDirection(heading));
  }
  return moves;
}
