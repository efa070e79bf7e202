import { SandboxPool } from '../threads/pool.js';
import type { Problem } from '../types/results.js';
import { codeBot } from './code-bot.js';

interface Check {
  readonly source: string;
  readonly resolve: (problem: Problem | undefined) => void;
  readonly reject: (error: unknown) => void;
}

/** A thread costs far more than a check, so checks take turns in one. The first is under way. */
const queue: Check[] = [];

async function workThroughQueue(): Promise<void> {
  const pool = new SandboxPool(fail);
  function fail(error: unknown): void {
    pool.stop();
    for (const { reject } of queue.splice(0)) reject(error);
  }
  try {
    const sandbox = await pool.borrow();
    for (; queue[0]; queue.shift()) {
      const { source, resolve } = queue[0];
      resolve((await sandbox.call('open', { source, player: 0, random: 0, logLimit: 0 })).problem);
    }
    pool.stop();
  } catch (error) {
    fail(error);
  }
}

/** Loads a `codeBot`'s source in a sandbox, and says what keeps it from playing, if anything does. */
export function checkSource(source: string): Promise<Problem | undefined> {
  return new Promise((resolve, reject) => {
    queue.push({ source: codeBot(source).source, resolve, reject });
    if (queue.length === 1) void workThroughQueue();
  });
}
