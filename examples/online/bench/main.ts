// Runs the server in this process and the players in others, all on loopback.
import type { AddressInfo, Socket } from 'node:net';
import { cpus, loadavg } from 'node:os';
import { createHistogram } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { matchMaker } from '@colyseus/core';
import { lateness } from '../server/metronome.js';
import { serve } from '../server/serve.js';
import { ROOM_TYPE } from '../shared/protocol.js';
import { COUNTDOWN_MS, MAX_SEATS, TICK_MS } from '../shared/rules.js';
import { addRooms, stopTesters, until } from './load.js';

const { values } = parseArgs({ options: { quick: { type: 'boolean' } } });
const plan = values.quick
  ? { batches: 1, batchRooms: 5, steps: [10], seconds: 2 }
  : { batches: 5, batchRooms: 200, steps: [250, 400, 500, 600, 750, 1000], seconds: 20 };

const server = await serve({ host: '127.0.0.1', port: 0, maxRooms: Infinity, emptyRoomMs: 0 });
const { port } = server.address() as AddressInfo;
const { local } = matchMaker.stats;

const sockets = new Set<Socket>();
server.on('upgrade', (_, socket: Socket) => {
  sockets.add(socket.once('close', () => sockets.delete(socket)));
});
const total = (bytes: 'bytesRead' | 'bytesWritten') =>
  [...sockets].reduce((sum, socket) => sum + socket[bytes], 0);

const printRow = (...cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`);
function printHead(...names: string[]): void {
  console.log();
  printRow(...names);
  printRow(...names.map(() => '---:'));
}

/** Opens rooms, plays a second in each and closes them. The first batch only warms the process up. */
async function measureMemory(): Promise<void> {
  let closed = 0;
  matchMaker.getHandler(ROOM_TYPE).on('dispose', () => closed++);
  printHead('Rooms closed', 'Heap after collection');
  for (let batch = 1; batch <= plan.batches + 1; batch++) {
    addRooms(port, plan.batchRooms, { LEAVE_AT_TICK: '8' });
    await until('the rooms close', () => closed >= batch * plan.batchRooms && !sockets.size);
    stopTesters();
    await sleep(1000);
    gc?.();
    printRow(closed, `${(process.memoryUsage().heapUsed / 1e6).toFixed(1)} MB`);
  }
}

/** Measures the rooms that are open, and returns whether 99% of their ticks were on time. */
async function measureTicks(rooms: number): Promise<boolean> {
  const microseconds = createHistogram();
  const record = (ms: unknown) => microseconds.record(Math.max(1, Math.round(Number(ms) * 1000)));
  const [sent, read, cpu] = [total('bytesWritten'), total('bytesRead'), process.cpuUsage()];
  const began = performance.now();
  lateness.subscribe(record);
  await sleep(plan.seconds * 1000);
  lateness.unsubscribe(record);
  const seconds = (performance.now() - began) / 1000;
  const { user, system } = process.cpuUsage(cpu);

  const lateMs = microseconds.percentile(99) / 1000;
  const perClient = (bytes: number) => `${Math.round(bytes / seconds / sockets.size)} B/s`;
  const isWhole = sockets.size === rooms * MAX_SEATS;
  printRow(
    isWhole ? rooms : `${rooms}, with clients lost`,
    Math.round(microseconds.count / seconds),
    `${lateMs.toFixed(1)} ms`,
    `${Math.round((user + system) / seconds / 1e4)}%`,
    perClient(total('bytesWritten') - sent),
    perClient(total('bytesRead') - read),
  );
  return isWhole && microseconds.count > 0 && lateMs < TICK_MS / 2;
}

async function measureRooms(): Promise<void> {
  printHead('Rooms', 'Ticks a second', '99% late by at most', 'CPU', 'To a client', 'From it');
  let held = 0;
  for (const rooms of plan.steps) {
    addRooms(port, rooms - held);
    await until(`${rooms} rooms fill`, () => local.ccu >= rooms * MAX_SEATS);
    await sleep(COUNTDOWN_MS);
    if (!(await measureTicks(rooms))) break;
    held = rooms;
  }
  console.log(`\nOne process held ${held} rooms with 99% of ticks under ${TICK_MS / 2} ms late.`);
}

const load = loadavg()[0]?.toFixed(1);
console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}, load ${load}`);
await measureMemory();
await measureRooms();
process.exit();
