import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { createInterface } from 'node:readline';

/** Starts a program, and waits for a line of its output. */
export async function startProcess(command: string, args: string[], isUp: RegExp, env = {}) {
  const child = spawn(command, args, { env: { ...process.env, REDIS_URL: '', ...env } });
  const exit = once(child, 'close');
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  const line = await new Promise<string>((resolve, reject) => {
    for (const output of [child.stdout, child.stderr]) {
      createInterface(output).on('line', (line) => isUp.test(line) && resolve(line));
    }
    exit.then(() => reject(new Error(`${command} ended: ${errors}`)), reject);
  });
  const kill = async (signal: NodeJS.Signals = 'SIGKILL') => void (child.kill(signal), await exit);
  return { line, kill, child, errors: () => errors };
}

/** Starts the server as `npm start` does. */
export async function startServer(args = ['--port', '0'], env = {}, nodeArgs: string[] = []) {
  const main = ['--import', 'tsx', ...nodeArgs, 'server/main.ts', ...args];
  const started = await startProcess(process.execPath, main, /^Play at/, env);
  return { ...started, url: /http:\S+/.exec(started.line)![0] };
}

export function startRedis(port: number) {
  const options = ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
  return startProcess('redis-server', options, /Ready to accept/);
}

/** Starts nginx as the README sets it up, but for its ports and TLS. `outerUrl` is a proxy before it. */
export async function startNginx(port: number, [first, second]: number[]) {
  const [outerPort, prefix] = [await freePort(), mkdtempSync(`${tmpdir()}/snake-nginx-`)];
  const manual = /```nginx([^`]+)/
    .exec(readFileSync('README.md', 'utf8'))![1]
    .replace(/:256[78]/g, (found) => `:${found === ':2567' ? first : second}`)
    .replace('listen 443 ssl', `listen 127.0.0.1:${port}`)
    .replace(/ssl_.*/g, '');
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    `${prefix}/nginx.conf`,
    `daemon off; pid nginx.pid; error_log stderr notice; events {}
    http {
      access_log off;
      ${folders.map((name) => `${name}_temp_path ${name};`).join(' ')}
      ${manual}
      server {
        listen 127.0.0.1:${outerPort};
        location / {
          proxy_set_header X-Forwarded-Proto "https, http";
          proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
          proxy_pass http://127.0.0.1:${port};
        }
      }
    }`,
  );
  const args = ['-p', prefix, '-c', 'nginx.conf', '-e', 'stderr'];
  const nginx = await startProcess('nginx', args, /start worker process/, {
    PATH: `${process.env.PATH}:/usr/sbin`,
  });
  const kill = () => nginx.kill('SIGTERM').then(() => rmSync(prefix, { recursive: true }));
  return { url: `http://127.0.0.1:${port}/`, outerUrl: `http://127.0.0.1:${outerPort}/`, kill };
}

/** It is below those that the system gives to new connections, which could take it meanwhile. */
export async function freePort(): Promise<number> {
  const port = randomInt(20_000, 30_000);
  const server = createServer().listen(port, '127.0.0.1');
  const isFree = await once(server, 'listening').catch(() => false);
  server.close();
  return isFree ? port : freePort();
}
