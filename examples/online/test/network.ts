import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** Delays of 60 to 90 ms, the same on every run: a round trip of 150 ms, give or take 30. */
export function jitter(seed: number): () => number {
  return () => 60 + ((seed = (seed * 48271) % 2147483647) % 31);
}

/** A line to a server on loopback, which delays each packet and can fail. Like TCP, it keeps order. */
export async function startLine(url: string, delayMs = () => 0) {
  const sockets = new Set<Socket>();
  let state: 'up' | 'cut' | 'silent' = 'up';

  function relay(from: Socket, to: Socket) {
    let last: Promise<unknown> = Promise.resolve();
    function later(act: () => void) {
      const due = new Promise((resolve) => setTimeout(resolve, delayMs()));
      last = Promise.all([last, due]).then(() => state === 'silent' || act());
    }
    sockets.add(from.setNoDelay());
    from.on('data', (data) => later(() => to.write(data)));
    from.on('close', () => later(() => to.end()));
    from.on('error', () => to.destroy());
  }
  const server = createServer((near) => {
    if (state !== 'up') return void near.destroy();
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    relay(near, far);
    relay(far, near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function set(next: typeof state) {
    state = next;
    if (state === 'cut') for (const socket of sockets) socket.destroy();
  }
  const close = () => void (set('cut'), server.close());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, set, close };
}
