import type { TestRunnerPlugin } from '@web/test-runner';
import { ChromeLauncher, type puppeteerCore } from '@web/test-runner-chrome';

type Page = puppeteerCore.Page;

/** What a test can ask of the browser from outside the page. */
export type DeviceCommand =
  | { type: 'touchStart' | 'touchMove'; x: number; y: number }
  | { type: 'touchEnd' }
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

async function perform(page: Page, command: DeviceCommand): Promise<unknown> {
  switch (command.type) {
    case 'touchStart':
    case 'touchMove':
      return page.touchscreen[command.type](command.x, command.y);
    case 'touchEnd':
      return page.touchscreen.touchEnd();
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
    const { browser, id } = session;
    if (command !== 'device' || !payload || !(browser instanceof ChromeLauncher)) return undefined;
    await perform(browser.getPage(id), payload);
    return true;
  },
};
