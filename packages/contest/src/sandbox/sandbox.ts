import { directions } from '@snake/core';
import { missedMove } from '../battlesnake/answer.js';
import { limits } from '../limits.js';
import type { Dialect, Opening, Question, Reply, SandboxCalls } from '../types/messages.js';
import type { LogLine } from '../types/results.js';
import { findFence } from './hints.js';
import { splitAtSpace, type Interpreter } from './interpreter.js';
import { Log } from './log.js';
import { prepareSource } from './prepare-source.js';

/** Keeping the game up to date is our work, so it has a budget of its own, which the largest board fits. */
const UPDATE_STEPS = 10 * limits.steps;

/** Runs one bot for one game, and then another. */
export class Sandbox implements SandboxCalls {
  readonly #interpreter: Interpreter;
  #log = new Log(0);
  #tick = 0;

  constructor(interpreter: Interpreter) {
    this.#interpreter = interpreter;
  }

  open({ source, player, random, logLimit }: Opening): ReturnType<SandboxCalls['open']> {
    const interpreter = this.#interpreter;
    const prepared = prepareSource(source);
    this.#log = new Log(logLimit);
    this.#tick = 0;
    interpreter.onLog = (text) => this.#log.add({ player, tick: this.#tick, text });
    interpreter.reset(player, random);
    const { value, problem } = interpreter.attempt(limits.steps, () =>
      interpreter.textOf(interpreter.call('adopt', interpreter.load(prepared))),
    );
    return {
      dialect: value as Dialect | undefined,
      problem: problem && (findFence(source) ?? problem),
    };
  }

  ask({ handler, tick, elapsedMs, news }: Question): Reply {
    const interpreter = this.#interpreter;
    this.#tick = tick;
    interpreter.elapsedMs = elapsedMs;
    const heard = interpreter.attempt(UPDATE_STEPS, () => void interpreter.call('hear', news));
    if (heard.problem) return heard;
    const asked = interpreter.attempt(limits.steps, () =>
      interpreter.textOf(interpreter.settle(interpreter.call('ask', handler))),
    );
    if (asked.problem) return asked;
    const [first, rest] = splitAtSpace(asked.value);
    if (Number(first)) return missedMove({ message: rest, line: Number(first) }, tick);
    return { direction: directions.find((direction) => direction === first), shout: rest };
  }

  close(): LogLine[] {
    return this.#log.lines;
  }
}
