/** Half a frame. */
const BUSY_MS = 8;

/** A timer would be slowed to one a second in a hidden tab. */
const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });

/**
 * Bots that answer at once never give the thread back. Now and then, the function that this returns
 * gives a promise to wait for, so that a page can paint and Ctrl+C is heard.
 */
export function createBreathing(): () => Promise<void> | undefined {
  let lastBreath = performance.now();
  let breath: Promise<void> | undefined;
  return () => {
    if (performance.now() - lastBreath < BUSY_MS) return undefined;
    return (breath ??= nextTask().then(() => {
      breath = undefined;
      lastBreath = performance.now();
    }));
  };
}
