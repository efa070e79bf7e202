import guestProgram from '#embedded/guest';
import type { QuickJSContext, QuickJSHandle, VmCallResult } from 'quickjs-emscripten-core';
import { limits } from '../limits.js';
import { BOT_FILE, MAX_TEXT, RUN_SERVER, type Guest } from '../types/guest.js';
import type { Problem } from '../types/results.js';
import { count } from '../wording.js';
import { withHint } from './hints.js';
import { OutOfMemory, startMachine, type Machine } from './machine.js';
import type { PreparedSource } from './prepare-source.js';

/**
 * About 600 calls deep. It must run out before the thread's own stack, whose size varies. In a
 * worker of Chromium's, that can come first from about 170,000.
 */
const STACK_BYTES = 120_000;
/** Past its budget, a script has this long to be interrupted, before the machine traps. */
const GRACE_STEPS = 5_000_000;
/** Set aside, so that there is room to find the line of a bot that has used up its memory. */
const RESERVE_BYTES = 2 ** 18;
/** A bot's clock runs on its steps, and a whole budget takes as long as a server may. */
const STEPS_PER_MS = limits.steps / limits.timeout;
const EPOCH = Date.UTC(2000, 0);

const TOO_SLOW = `It took more than ${count(limits.steps)} steps. Does a loop never end?`;
const TOO_BIG = `It used up its ${limits.memory / 2 ** 20} MB of memory`;
const TOO_DEEP = 'InternalError: stack overflow';
const NEVER_SETTLED = 'It waited for a promise that never settled';

export type Outcome<Value> =
  { value: Value; problem?: never } | { problem: Problem; value?: never };

/** Something that a script has thrown. */
class Thrown extends Error {
  constructor(readonly handle: QuickJSHandle) {
    super();
  }
}

/** Battlesnake's starter imports its web server, and the sandbox takes that one's place. */
function loadModule(name: string): string | { error: Error } {
  if (name === 'server.js') return `export default ${RUN_SERVER};`;
  return { error: new Error(`A bot is one file, and cannot import "${name}"`) };
}

/** QuickJS with our guest program loaded. It turns every way in which a script can fail into a `Problem`. */
export class Interpreter {
  /** Game time, which the bot's clock adds to its own. */
  elapsedMs = 0;
  onLog: (text: string) => void = () => undefined;

  readonly #machine: Machine;
  readonly #context: QuickJSContext;
  readonly #guest: QuickJSHandle;
  readonly #write: QuickJSHandle;
  readonly #restore: () => void;
  /** The handles of the running task, which are freed when it has gone well. */
  #handles: QuickJSHandle[] = [];
  /** All the steps that it has been given in this game. Less those that are left, that is its work so far. */
  #stepsGiven = 0;

  static async start(): Promise<Interpreter> {
    const clock = { now: () => EPOCH };
    const interpreter = new Interpreter(await startMachine(() => clock.now()));
    clock.now = () => interpreter.#now();
    return interpreter;
  }

  private constructor(machine: Machine) {
    const runtime = machine.quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES });
    const context = runtime.newContext();
    runtime.setModuleLoader(loadModule);
    runtime.setInterruptHandler(() => this.#isOverBudget);
    this.#machine = machine;
    this.#context = context;
    this.#guest = context.unwrapResult(
      context.evalCode(`(() => { ${guestProgram}; return guest; })()`, 'guest', { type: 'global' }),
    );
    this.#write = context.newFunction('write', (line) => {
      this.onLog(this.textOf(line));
    });
    context.setProp(this.#guest, 'reserve', context.newArrayBuffer(new ArrayBuffer(RESERVE_BYTES)));
    this.#restore = machine.save();
  }

  get #isOverBudget(): boolean {
    return this.#machine.stepsLeft.value < GRACE_STEPS;
  }

  #now(): number {
    const steps = this.#stepsGiven - this.#machine.stepsLeft.value;
    return EPOCH + this.elapsedMs + Math.floor(steps / STEPS_PER_MS);
  }

  #giveSteps(budget: number): void {
    const { stepsLeft } = this.#machine;
    this.#stepsGiven += budget + GRACE_STEPS - stepsLeft.value;
    stepsLeft.value = budget + GRACE_STEPS;
  }

  /** Goes back to the very bytes that it started with, so that no game leaves a trace in the next. */
  reset(player: number, random: number): void {
    this.#restore();
    this.#handles = [];
    this.#stepsGiven = this.#machine.stepsLeft.value;
    this.elapsedMs = 0;
    this.call('begin', player, random, this.#write);
  }

  /** Runs a task on a budget. After a problem, the interpreter is good for nothing but `reset`. */
  attempt<Value>(budget: number, task: () => Value): Outcome<Value> {
    this.#giveSteps(budget);
    try {
      const value = task();
      for (const handle of this.#handles.splice(0)) if (handle.alive) handle.dispose();
      if (this.#isOverBudget) throw new Error(TOO_SLOW);
      return { value };
    } catch (failure) {
      return { problem: this.#explain(failure) };
    }
  }

  call(name: keyof Guest, ...values: (string | number | QuickJSHandle)[]): QuickJSHandle {
    const context = this.#context;
    const handles = values.map((value) => {
      if (typeof value === 'object') return value;
      return this.#hold(
        typeof value === 'string' ? context.newString(value) : context.newNumber(value),
      );
    });
    const method = this.#hold(context.getProp(this.#guest, name));
    return this.#unwrap(context.callFunction(method, context.undefined, handles));
  }

  /** Runs a bot's file, and returns its exports if it is a module. */
  load({ code, type }: PreparedSource): QuickJSHandle {
    const value = this.#unwrap(this.#context.evalCode(code, BOT_FILE, { type }));
    return type === 'module' ? this.settle(value) : this.#context.undefined;
  }

  /** Runs all that waits on a promise, and returns the value, or what it has come to. */
  settle(value: QuickJSHandle): QuickJSHandle {
    const { runtime } = this.#context;
    const jobs = runtime.hasPendingJob() ? runtime.executePendingJobs() : undefined;
    if (jobs?.error) throw new Thrown(jobs.error);
    const state = this.#context.getPromiseState(value);
    if (state.type === 'pending') throw new Error(NEVER_SETTLED);
    if (state.type === 'rejected') throw new Thrown(state.error);
    return this.#hold(state.value);
  }

  /** A longer text has got past the guest by a trick, and is dropped. */
  textOf(handle: QuickJSHandle): string {
    const text = this.#context.getString(handle);
    return text.length > MAX_TEXT ? '' : text;
  }

  #hold(handle: QuickJSHandle): QuickJSHandle {
    this.#handles.push(handle);
    return handle;
  }

  #unwrap(result: VmCallResult<QuickJSHandle>): QuickJSHandle {
    if (result.error) throw new Thrown(result.error);
    return this.#hold(result.value);
  }

  #causeOf(failure: unknown): string | undefined {
    if (failure instanceof OutOfMemory) return TOO_BIG;
    if (this.#isOverBudget) return TOO_SLOW;
    if (failure instanceof Thrown) return undefined;
    // The thread's own stack has run out. Firefox has its own name for that.
    const { name, message } = failure as Error;
    return name === 'RangeError' || name === 'InternalError' ? TOO_DEEP : message;
  }

  /** A trap leaves the script's frames in place, so the guest can still read its line from them. */
  #explain(failure: unknown): Problem {
    const cause = this.#causeOf(failure);
    const context = this.#context;
    this.#giveSteps(limits.steps);
    try {
      context.setProp(this.#guest, 'reserve', context.undefined);
      context.runtime.setMaxStackSize(0);
      const thrown = failure instanceof Thrown ? failure.handle : this.call('here');
      const [line, message] = splitAtSpace(this.textOf(this.call('explain', thrown)));
      return { message: cause ?? withHint(message), line: Number(line) || 1 };
    } catch {
      return { message: cause ?? 'It threw something that cannot be shown', line: 1 };
    }
  }
}

export function splitAtSpace(text: string): [string, string] {
  const [first = '', ...rest] = text.split(' ');
  return [first, rest.join(' ')];
}
