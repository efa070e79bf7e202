import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';

export const folder = mkdtempSync(join(tmpdir(), 'leaderboard-'));
afterAll(() => rmSync(folder, { recursive: true }));

export const main = ['--import', 'tsx', 'server/main.ts'];

export async function startServer(db: string, port = '0', log: 'inherit' | 'ignore' = 'inherit') {
  const args = [...main, '--port', port, '--db', join(folder, db)];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', log] });
  const exit = once(child, 'exit');
  const kill = async () => void (child.kill('SIGKILL'), await exit);
  onTestFinished(kill);
  const [line] = await once(child.stdout, 'data');
  return { url: new URL(/http:\S+/.exec(String(line))![0]), kill };
}
