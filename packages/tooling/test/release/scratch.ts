import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** An empty folder outside the repository, removed after the suite. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'snake-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The environment of a user's terminal: without what npm and the test runners add to ours. */
export const userEnv = Object.fromEntries(
  Object.entries({ ...process.env, NO_COLOR: '1' }).filter(
    ([name]) => !/^(NODE_ENV|NODE_PATH|npm_config_local_prefix)$/.test(name),
  ),
);

/** Runs a command as a user would type it. */
export function attempt(command: string, cwd: string) {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd,
    env: userEnv,
    shell: true,
    encoding: 'utf8',
  });
  return { status, output: stdout + stderr };
}

/** All that a command prints. Throws it if the command fails. */
export function shell(command: string, cwd: string) {
  const { status, output } = attempt(command, cwd);
  if (status !== 0) throw new Error(`${command} failed:\n${output}`);
  return output.trim();
}
