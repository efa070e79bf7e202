import { toCell, toSpot } from '../board/board.js';
import { expected } from '../check/checks.js';
import { SnakeError } from '../check/error.js';
import { copyJson } from '../check/json.js';
import type { Cell } from '../types/geometry.js';
import {
  NEVER,
  NO_EVENTS,
  tickInPlay,
  type Due,
  type Engine,
  type Hook,
  type ModeRun,
} from './engine.js';
import type { ModeMemory } from './world.js';

export const memoryOf = ({ world }: Engine, index: number): ModeMemory =>
  world.memories[index] as ModeMemory;

export function remember({ world }: Engine, index: number, change: Partial<ModeMemory>): void {
  world.memories = world.memories.map((memory, i) =>
    i === index ? { ...memory, ...change } : memory,
  );
}

export function openHook(engine: Engine, run: ModeRun, hook: Hook): void {
  engine.hook = hook;
  engine.active = run.index;
}

function keepDraft(engine: Engine, run: ModeRun, state: unknown): void {
  remember(engine, run.index, {
    state: state === undefined ? state : copyJson(state, 'state', true),
  });
  run.draft = undefined;
}

/** Each hook starts from a copy of what the last one left, so a restored game sees just the same. */
export function closeHook(engine: Engine, run: ModeRun): void {
  if (run.draft !== undefined) keepDraft(engine, run, run.draft.state);
  run.hasGuessed = false;
  engine.hook = undefined;
}

/** Turns what a running hook has thrown into an error that names the mode and the tick. */
export function blame(engine: Engine, cause: unknown): unknown {
  const { hook, active, world } = engine;
  if (!hook || (cause instanceof SnakeError && cause.code === 'mode')) return cause;
  const name = world.rules.modes[active]?.name as string;
  const problem =
    cause instanceof Error ? cause.message : typeof cause === 'string' ? cause : 'it threw';
  const message = `The mode "${name}" failed in ${hook} on tick ${tickInPlay(engine)}: ${problem}`;
  return new SnakeError('mode', 'modes', message, { cause });
}

/** Runs hooks that leave nothing to undo if they fail. That may be inside another hook. */
export function withHooks<T>(engine: Engine, read: () => T): T {
  const { hook, active } = engine;
  try {
    return read();
  } catch (error) {
    throw blame(engine, error);
  } finally {
    engine.hook = hook;
    engine.active = active;
  }
}

export function setUpModes(engine: Engine, runs: readonly ModeRun[]): void {
  for (const run of runs) {
    openHook(engine, run, 'state');
    keepDraft(engine, run, run.mode.state?.());
  }
  for (const run of runs) {
    openHook(engine, run, 'setup');
    run.mode.setup?.(run.context);
    closeHook(engine, run);
  }
}

export function afterTick(engine: Engine): Due {
  if (engine.runs === undefined) return NEVER;
  finishByModes(engine, engine.runs);
  return engine.world.tick + 1;
}

function finishByModes(engine: Engine, runs: readonly ModeRun[]): void {
  for (let i = 0; i < runs.length; i++) {
    const run = runs[i] as ModeRun;
    if (!run.mode.afterTick) continue;
    openHook(engine, run, 'afterTick');
    run.mode.afterTick(run.context, engine.events?.slice() ?? NO_EVENTS);
    closeHook(engine, run);
  }
}

export function goalsOf(engine: Engine, player: number): Cell[] {
  const { board } = engine.world;
  const checkGoal = (goal: Cell | undefined): Cell =>
    toCell(
      board,
      (goal && toSpot(board, goal.x, goal.y)) || expected('a goal', 'a cell of the board', goal),
    );
  return withHooks(engine, () =>
    (engine.runs ?? []).flatMap((run) => {
      openHook(engine, run, 'goals');
      const goals: unknown = run.mode.goals?.(run.context as never, player) ?? [];
      return Array.isArray(goals) ? goals.map(checkGoal) : expected('goals', 'a list', goals);
    }),
  );
}
