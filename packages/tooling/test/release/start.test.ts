import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { root } from '../../src/workspace.js';
import { expectPlayable } from './player.js';
import { scratchFolder, shell, userEnv } from './scratch.js';

/** The addresses that listen on a port, as Linux writes them: in hex, low byte first. */
function listeners(port: number) {
  const listening = '0A';
  return ['/proc/net/tcp', '/proc/net/tcp6']
    .filter((table) => existsSync(table))
    .flatMap((table) => readFileSync(table, 'utf8').trim().split('\n').slice(1))
    .map((row) => row.trim().split(/[\s:]+/))
    .filter(([, , localPort, , , state]) => state === listening && parseInt(localPort, 16) === port)
    .map(([, address]) => address);
}

describe.runIf(process.platform === 'linux')('npm start in a new clone', async () => {
  const clone = scratchFolder();
  const port = await getPort();
  const url = `http://127.0.0.1:${port}/`;
  let server: ChildProcessWithoutNullStreams;

  beforeAll(async () => {
    shell(`git clone "${root}" .`, clone);
    server = spawn('npm', ['start', '--', '--port', `${port}`], {
      cwd: clone,
      env: userEnv,
      detached: true,
    });
    await new Promise<void>((resolve, reject) => {
      let output = '';
      const read = (text: Buffer) => {
        output += text;
        if (output.includes(`:${port}/`)) resolve();
      };
      server.stdout.on('data', read);
      server.stderr.on('data', read);
      server.on('exit', () => reject(new Error(`npm start ended:\n${output}`)));
    });
  });

  afterAll(async () => {
    if (server.exitCode !== null) return;
    process.kill(-server.pid!);
    await once(server, 'close');
  });

  it('serves a game that the keyboard plays', () => expectPlayable(url));

  it('listens on 127.0.0.1 alone', () => {
    expect(listeners(port)).toEqual(['0100007F']);
  });

  it('installs nothing for the other examples or the benchmark', () => {
    const installed = (parent: string) =>
      readdirSync(join(clone, parent)).filter((name) =>
        existsSync(join(clone, parent, name, 'node_modules')),
      );
    expect(installed('examples')).toEqual(['playground']);
    expect(installed('packages')).not.toContain('bench');
    expect(readdirSync(join(clone, 'node_modules/.pnpm')).join()).not.toMatch(
      /react@|snake-cli|sqlite/,
    );
  });

  it('leaves the clone unchanged', () => {
    expect(shell('git status --porcelain', clone)).toBe('');
  });
});
