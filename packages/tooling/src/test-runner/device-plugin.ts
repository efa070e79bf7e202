import type { TestRunnerPlugin } from '@web/test-runner';
import { ChromeLauncher, type puppeteerCore } from '@web/test-runner-chrome';
import { BrowserPool } from './pool.js';

type Page = puppeteerCore.Page;

type TouchCommand =
  | { type: 'touchStart' | 'touchMove'; finger: number; x: number; y: number }
  | { type: 'touchEnd'; finger: number };

/** What a test can ask of the browser from outside the page. */
export type DeviceCommand =
  | TouchCommand
  | { type: 'viewport'; width?: number; height?: number; deviceScaleFactor?: number }
  | { type: 'media'; features: Record<string, string> }
  | { type: 'coarsePointer'; enabled: boolean };

// An emulation lasts as long as the session that set it, so each page keeps one.
const sessions = new WeakMap<Page, puppeteerCore.CDPSession>();

async function devTools(page: Page): Promise<puppeteerCore.CDPSession> {
  const session = sessions.get(page) ?? (await page.createCDPSession());
  sessions.set(page, session);
  return session;
}

const fingersDown = new WeakMap<Page, Map<number, puppeteerCore.TouchHandle>>();

async function moveFinger(page: Page, command: TouchCommand): Promise<void> {
  const down = fingersDown.get(page) ?? new Map<number, puppeteerCore.TouchHandle>();
  fingersDown.set(page, down);
  const finger = down.get(command.finger);
  if (command.type === 'touchStart') {
    down.set(command.finger, await page.touchscreen.touchStart(command.x, command.y));
  } else if (command.type === 'touchMove') {
    if (!finger) throw new Error('A finger must start before it moves.');
    await finger.move(command.x, command.y);
  } else {
    down.delete(command.finger);
    await finger?.end();
  }
}

async function perform(page: Page, command: DeviceCommand): Promise<unknown> {
  switch (command.type) {
    case 'touchStart':
    case 'touchMove':
    case 'touchEnd':
      return moveFinger(page, command);
    case 'viewport':
      return page.setViewport({ width: 800, height: 600, ...page.viewport(), ...command });
    case 'media':
      // Puppeteer's own call refuses forced-colors.
      return (await devTools(page)).send('Emulation.setEmulatedMedia', {
        features: Object.entries(command.features).map(([name, value]) => ({ name, value })),
      });
    case 'coarsePointer':
      // Puppeteer's own call reloads the page.
      return (await devTools(page)).send('Emulation.setTouchEmulationEnabled', {
        enabled: command.enabled,
      });
  }
}

export const devicePlugin: TestRunnerPlugin<DeviceCommand> = {
  name: 'device',
  async executeCommand({ command, payload, session }) {
    const { id } = session;
    const browser = session.browser instanceof BrowserPool && session.browser.memberFor(id);
    if (command !== 'device' || !payload || !(browser instanceof ChromeLauncher)) return undefined;
    await perform(browser.getPage(id), payload);
    return true;
  },
};
