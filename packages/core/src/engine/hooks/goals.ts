import { toCell, toSpot } from '../../board/board.js';
import { expected } from '../../check/checks.js';
import type { Cell } from '../../types/geometry.js';
import type { Engine } from '../state/engine.js';
import type { Snake } from '../state/snake.js';
import { inHook } from './call.js';

/** The cells that the modes say are worth heading for. */
export function goalsOf(engine: Engine, snake: Snake): Cell[] {
  const { board } = engine.world;
  const checkGoal = (goal: Cell | undefined): Cell =>
    toCell(
      board,
      (goal && toSpot(board, goal.x, goal.y)) || expected('a goal', 'a cell of the board', goal),
    );
  return engine.runs.flatMap((run) =>
    inHook(engine, run, 'goals', () => {
      const goals: unknown = run.mode.goals?.(run.context as never, snake.index) ?? [];
      return Array.isArray(goals) ? goals.map(checkGoal) : expected('goals', 'a list', goals);
    }),
  );
}
