// Runs in the page: real input and device emulation for browser tests.
import { executeServerCommand } from '@web/test-runner-commands';
import type { DeviceCommand } from './device-plugin.js';

export { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';

export type BrowserName = 'chromium' | 'firefox' | 'webkit';

const { userAgent } = navigator;
export const browser: BrowserName = userAgent.includes('Firefox/')
  ? 'firefox'
  : userAgent.includes('Chrome/')
    ? 'chromium'
    : 'webkit';

const abilities = {
  touch: { what: 'send touches', in: ['chromium', 'firefox'] },
  viewport: { what: 'resize the viewport', in: ['chromium', 'firefox'] },
  pixelRatio: { what: 'change the pixel ratio', in: ['chromium', 'firefox'] },
  heldKeys: { what: 'hold a key down', in: ['chromium', 'firefox'] },
  media: { what: 'emulate media features', in: ['chromium'] },
  coarsePointer: { what: 'emulate a coarse pointer', in: ['chromium'] },
};

/** The `this` of a Mocha test. */
interface TestContext {
  test?: { fullTitle(): string };
  skip(): never;
}

/** Skips the running test, and prints why. */
export function skip(context: TestContext, reason: string): never {
  console.log(`Skipped in ${browser}: "${context.test?.fullTitle() ?? ''}": ${reason}`);
  return context.skip();
}

/** Skips the running test unless this browser's driver can do all of these. */
export function needs(context: TestContext, ...needed: (keyof typeof abilities)[]): void {
  const missing = needed.map((name) => abilities[name]).find((each) => !each.in.includes(browser));
  if (missing) skip(context, `its driver cannot ${missing.what}`);
}

const send = (command: DeviceCommand) =>
  executeServerCommand<true, DeviceCommand>('device', command);

/** A place in the viewport, in pixels. */
export type Point = readonly [x: number, y: number];

function createFinger(finger: number) {
  const start = (x: number, y: number) => send({ type: 'touchStart', finger, x, y });
  const move = (x: number, y: number) => send({ type: 'touchMove', finger, x, y });
  const end = () => send({ type: 'touchEnd', finger });
  return {
    start,
    move,
    end,
    async tap(x: number, y: number) {
      await start(x, y);
      await end();
    },
    /**
     * Lands, travels in a line by about `pixels` a move, and lifts. A browser decides between a
     * scroll and a swipe in the first few pixels, which one long move would jump over.
     */
    async drag([x, y]: Point, [toX, toY]: Point, pixels = 6) {
      const moves = Math.ceil(Math.hypot(toX - x, toY - y) / pixels);
      await start(x, y);
      for (let i = 1; i <= moves; i++) {
        await move(x + ((toX - x) * i) / moves, y + ((toY - y) * i) / moves);
      }
      await end();
    },
  };
}

/** A finger, in viewport pixels. */
export const touch = createFinger(0);
/** Another finger, which can be down at the same time. */
export const secondTouch = createFinger(1);

/** The address of an empty page, on another loopback port, that runs this module. */
export const serveOnOtherOrigin = (module: URL) =>
  executeServerCommand<string, string>('other-origin', module.pathname);

export const setViewport = (size: { width: number; height: number }) =>
  send({ type: 'viewport', ...size });

export const setPixelRatio = (deviceScaleFactor: number) =>
  send({ type: 'viewport', deviceScaleFactor });

export const setCoarsePointer = (enabled: boolean) => send({ type: 'coarsePointer', enabled });

export interface Media {
  colorScheme?: 'light' | 'dark';
  reducedMotion?: 'reduce' | 'no-preference';
  forcedColors?: 'active' | 'none';
}

/** Replaces the last emulation: a feature that is left out goes back to the browser's own. */
export const emulateMedia = ({ colorScheme, reducedMotion, forcedColors }: Media) =>
  send({
    type: 'media',
    features: {
      'prefers-color-scheme': colorScheme ?? '',
      'prefers-reduced-motion': reducedMotion ?? '',
      'forced-colors': forcedColors ?? '',
    },
  });

/** Lifts the fingers and undoes every emulation. Safe in each browser, so it suits `afterEach`. */
export async function resetDevice(): Promise<void> {
  const can = (name: keyof typeof abilities) => abilities[name].in.includes(browser);
  if (can('touch')) for (const finger of [touch, secondTouch]) await finger.end();
  if (can('viewport'))
    await send({ type: 'viewport', width: 800, height: 600, deviceScaleFactor: 1 });
  if (can('media')) await emulateMedia({});
  if (can('coarsePointer')) await setCoarsePointer(false);
}
