// The server in the test's own process, on real sockets and a clock that they hold back. Time moves a
// step for each trip across loopback, so a busy machine slows the game and its timeouts alike.
import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { afterAll, vi } from 'vitest';
import { sayGoodbye, serve } from '../server/serve.js';
import { dismissPlayers } from './player.js';

const STEP_MS = 5;

// The rounds have the same seeds on every run.
vi.mock('node:crypto', async (original) => {
  let rounds = 0;
  return { ...(await original<object>()), randomUUID: () => `seed ${++rounds}` };
});

async function runClock(signal: AbortSignal): Promise<void> {
  const echo = createServer((socket) => socket.setNoDelay().pipe(socket));
  await once(echo.listen(0, '127.0.0.1'), 'listening');
  const line = connect((echo.address() as AddressInfo).port, '127.0.0.1').setNoDelay();
  while (!signal.aborted) {
    line.write('.');
    await once(line, 'data');
    vi.advanceTimersByTime(STEP_MS);
  }
  line.end();
  echo.close();
}

/** Serves until the file's tests are over, and gives the address. */
export async function serveOnSteppedClock(): Promise<string> {
  const server = await serve({ host: '127.0.0.1', port: 0, maxRooms: 500, emptyRoomMs: 300_000 });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  // The first request compiles its parser on another thread, which the clock would not wait for.
  await fetch(url, { method: 'HEAD' });
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'],
    now: new Date('2027-03-01'),
  });
  const stop = new AbortController();
  const clock = runClock(stop.signal);
  afterAll(async () => {
    dismissPlayers();
    await sayGoodbye(server);
    stop.abort();
    await clock;
  });
  return url;
}
