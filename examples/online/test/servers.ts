import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';

/** Starts a program, and waits for a line of its output. */
export async function startProcess(command: string, args: string[], isUp: RegExp, env = {}) {
  const child = spawn(command, args, { env: { ...process.env, REDIS_URL: '', ...env } });
  const exit = once(child, 'exit');
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  const line = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => isUp.test(line) && resolve(line));
    exit.then(() => reject(new Error(`${command} ended: ${errors}`)), reject);
  });
  const kill = async (signal: NodeJS.Signals = 'SIGKILL') => void (child.kill(signal), await exit);
  return { line, kill, child };
}

/** Starts the server as `npm start` does. */
export async function startServer(args = ['--port', '0'], env = {}) {
  const main = ['--import', 'tsx', 'server/main.ts', ...args];
  const started = await startProcess(process.execPath, main, /^Play at/, env);
  return { ...started, url: /http:\S+/.exec(started.line)![0] };
}

/** It is below those that the system gives to new connections, which could take it meanwhile. */
export async function freePort(): Promise<number> {
  const port = randomInt(20_000, 30_000);
  const server = createServer().listen(port, '127.0.0.1');
  const isFree = await once(server, 'listening').catch(() => false);
  server.close();
  return isFree ? port : freePort();
}
