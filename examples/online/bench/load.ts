import { spawn, type ChildProcess } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { ROOM_TYPE } from '../shared/protocol.js';
import { MAX_SEATS } from '../shared/rules.js';

const PATIENCE_MS = 90_000;
const script = fileURLToPath(new URL('players.ts', import.meta.url));
const testers = new Set<ChildProcess>();

/** Starts a process of Colyseus's load tester, which makes rooms and fills them. */
export function addRooms(port: number, rooms: number, env: NodeJS.ProcessEnv = {}): void {
  const args = [
    ...['--import', 'tsx', script, '--endpoint', `ws://127.0.0.1:${port}`],
    ...['--room', ROOM_TYPE, '--numClients', String(rooms * MAX_SEATS)],
  ];
  // Its output is a dashboard for a terminal.
  const tester = spawn(process.execPath, args, {
    stdio: 'ignore',
    env: { ...process.env, ...env },
  });
  // Real players have machines of their own.
  if (tester.pid) setPriority(tester.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  testers.add(tester);
}

export function stopTesters(): void {
  for (const tester of testers) tester.kill('SIGKILL');
  testers.clear();
}
process.on('exit', stopTesters);

export async function until(what: string, isSo: () => boolean): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!isSo()) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting until ${what}`);
    await sleep(100);
  }
}
