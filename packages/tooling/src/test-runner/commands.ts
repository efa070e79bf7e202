// Runs in the page: real input and device emulation for browser tests.
import * as runner from '@web/test-runner-commands';
import type { DeviceCommand } from './device-plugin.js';

export { sendKeys } from '@web/test-runner-commands';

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
  runner.executeServerCommand<true, DeviceCommand>('device', command);

/** How to undo each thing that a test has done to the device. */
const resets = new Map<string, () => Promise<unknown>>();

export const sendMouse: typeof runner.sendMouse = (action) => {
  resets.set('mouse', runner.resetMouse);
  return runner.sendMouse(action);
};

/** A place in the viewport, in pixels. */
export type Point = readonly [x: number, y: number];

function createFinger(finger: number) {
  function start(x: number, y: number) {
    resets.set(`finger ${finger}`, end);
    return send({ type: 'touchStart', finger, x, y });
  }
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
  runner.executeServerCommand<string, string>('other-origin', module.pathname);

/** Starts an emulation, which `normal` ends. */
function emulate(command: DeviceCommand, normal: DeviceCommand) {
  resets.set(command.type, () => send(normal));
  return send(command);
}

const normalViewport = { type: 'viewport', width: 800, height: 600, deviceScaleFactor: 1 } as const;

export const setViewport = (size: { width: number; height: number }) =>
  emulate({ type: 'viewport', ...size }, normalViewport);

export const setPixelRatio = (deviceScaleFactor: number) =>
  emulate({ type: 'viewport', deviceScaleFactor }, normalViewport);

export const setCoarsePointer = (enabled: boolean) =>
  emulate({ type: 'coarsePointer', enabled }, { type: 'coarsePointer', enabled: false });

export interface Media {
  colorScheme?: 'light' | 'dark';
  reducedMotion?: 'reduce' | 'no-preference';
  forcedColors?: 'active' | 'none';
}

const mediaCommand = ({ colorScheme, reducedMotion, forcedColors }: Media): DeviceCommand => ({
  type: 'media',
  features: {
    'prefers-color-scheme': colorScheme ?? '',
    'prefers-reduced-motion': reducedMotion ?? '',
    'forced-colors': forcedColors ?? '',
  },
});

/** Replaces the last emulation: a feature that is left out goes back to the browser's own. */
export const emulateMedia = (media: Media) => emulate(mediaCommand(media), mediaCommand({}));

/** Lets go of the mouse, lifts the fingers and undoes every emulation. It suits `afterEach`. */
export async function resetDevice(): Promise<void> {
  for (const reset of resets.values()) await reset();
  resets.clear();
}
