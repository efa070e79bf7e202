import { spotAt, toCell } from '../../board/board.js';
import { expected } from '../../check/checks.js';
import type { Cell } from '../../types/geometry.js';
import type { Snake } from '../state/snake.js';
import type { World } from '../state/world.js';
import { inHook } from './call.js';

/** The cells that the modes say are worth heading for. */
export function goalsOf(world: World, snake: Snake): Cell[] {
  const checkGoal = (goal: Cell | undefined): Cell =>
    toCell(world, (goal && spotAt(world, goal)) || expected('a goal', 'a cell of the board', goal));
  return world.runs.flatMap((run) =>
    inHook(world, run, 'goals', () => {
      const goals: unknown = run.mode.goals?.(run.context as never, snake.index) ?? [];
      return Array.isArray(goals) ? goals.map(checkGoal) : expected('goals', 'a list', goals);
    }),
  );
}
