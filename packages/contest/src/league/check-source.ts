import { createHiddenGame } from '@snake/core';
import { plainProfile } from '../battlesnake/state.js';
import { codeBot, seatCodeBot } from '../entrants/code-bot.js';
import { SandboxPool, type RemoteSandbox } from '../threads/pool.js';
import type { CodeBot } from '../types/entrant.js';
import type { Problem } from '../types/results.js';
import { contestRules } from './rules.js';

interface Check {
  readonly bot: CodeBot;
  readonly resolve: (problem: Problem | undefined) => void;
  readonly reject: (error: unknown) => void;
}

/** A thread costs far more than a check, so checks take turns in one. The first is under way. */
const queue: Check[] = [];

async function tryFirstMove(bot: CodeBot, sandbox: RemoteSandbox): Promise<Problem | undefined> {
  const game = createHiddenGame({ ...contestRules, players: 2, seed: 'check' }).view();
  const profiles = ['You', 'Rival'].map(plainProfile);
  const seat = seatCodeBot(bot, { game, id: 'check', profiles, player: 0 }, sandbox, 0);
  const problem = (await seat.start?.())?.problem ?? (await seat.move([])).problem;
  return problem && { message: problem.message, line: problem.line };
}

async function workThroughQueue(): Promise<void> {
  const pool = new SandboxPool(fail);
  function fail(error: unknown): void {
    pool.stop();
    for (const { reject } of queue.splice(0)) reject(error);
  }
  try {
    const sandbox = await pool.borrow();
    for (; queue[0]; queue.shift()) {
      const { bot, resolve } = queue[0];
      resolve(await tryFirstMove(bot, sandbox));
    }
    pool.stop();
  } catch (error) {
    fail(error);
  }
}

/** Loads a `codeBot`'s source in a sandbox, asks for a first move, and gives its mistake, if any. */
export function checkSource(source: string): Promise<Problem | undefined> {
  return new Promise((resolve, reject) => {
    queue.push({ bot: codeBot(source), resolve, reject });
    if (queue.length === 1) void workThroughQueue();
  });
}
