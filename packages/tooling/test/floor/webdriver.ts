// Puppeteer and Playwright need a newer Firefox, so this speaks plain WebDriver to geckodriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import getPort from 'get-port';
import { findOnPath, quietFirefox } from '../../src/browsers/find.js';

const keyCodes = { Space: '\uE00D', ArrowUp: '\uE013', ArrowRight: '\uE014' };

/** Starts the `firefox` on the PATH, headless. */
export async function launchFirefox() {
  const [binary, geckodriver] = [findOnPath('firefox'), findOnPath('geckodriver')];
  if (!binary || !geckodriver) {
    throw new Error('Put firefox 115 and geckodriver on the PATH. .ci/run shows how.');
  }
  const port = await getPort({ host: '127.0.0.1' });
  const driver = spawn(geckodriver, ['--port', `${port}`], { stdio: ['ignore', 'pipe', 'ignore'] });
  await once(driver.stdout, 'data');

  async function send(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const url = `http://127.0.0.1:${port}/session${path}`;
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  const options = { binary, args: ['-headless'], prefs: quietFirefox };
  const { sessionId, capabilities } = await send('', {
    capabilities: { alwaysMatch: { 'moz:firefoxOptions': options } },
  }).catch((error) => {
    driver.kill();
    throw error;
  });
  const ask = (path: string, body?: object) => send(`/${sessionId}/${path}`, body);

  return {
    version: capabilities.browserVersion as string,
    open: (url: string) => ask('url', { url }),
    /** Runs a function in the page. */
    run: (script: (...args: any[]) => unknown, ...args: unknown[]) =>
      ask('execute/sync', { script: `return (${script})(...arguments)`, args }),
    press(key: keyof typeof keyCodes) {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: keyCodes[key] }));
      return ask('actions', { actions: [{ type: 'key', id: 'keys', actions }] });
    },
    /** The viewport as a PNG, in base 64. */
    screenshot: () => ask('screenshot'),
    async close() {
      await send(`/${sessionId}`, undefined, 'DELETE').finally(() => driver.kill());
    },
  };
}
