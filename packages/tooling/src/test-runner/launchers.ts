import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserLauncher } from '@web/test-runner';
import { chromeLauncher, puppeteerCore } from '@web/test-runner-chrome';
import getPort from 'get-port';
import { findChromium, findOnPath, quietChromium, quietFirefox } from '../browsers/find.js';

function chromium(): BrowserLauncher {
  const asRoot = process.getuid?.() === 0;
  return chromeLauncher({
    launchOptions: {
      executablePath: findChromium(),
      args: [...quietChromium, ...(asRoot ? ['--no-sandbox'] : [])],
    },
  });
}

function firefox(): BrowserLauncher {
  const executablePath = process.env.FIREFOX_PATH ?? findOnPath('firefox-esr', 'firefox');
  if (!executablePath)
    throw new Error('Firefox is not on the PATH. Install it, or set FIREFOX_PATH.');
  return chromeLauncher({
    puppeteer: puppeteerCore,
    launchOptions: {
      browser: 'firefox',
      executablePath,
      extraPrefsFirefox: quietFirefox,
    },
  });
}

/** A virtual display has no graphics card, and imitating one doubles WebKit's work. */
const drawDirectly = {
  WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
};

/** WebKitGTK has no headless mode, so its driver runs on a virtual display. */
async function webkit(): Promise<BrowserLauncher> {
  if (!findOnPath('WebKitWebDriver') || !findOnPath('xvfb-run')) {
    throw new Error('WebKit needs Linux and: apt-get install webkit2gtk-driver xvfb xauth');
  }
  const hostname = '127.0.0.1';
  const port = await getPort({ host: hostname });
  const { pid } = spawn(
    'xvfb-run',
    ['--auto-servernum', 'WebKitWebDriver', `--host=${hostname}`, `--port=${port}`],
    { detached: true, stdio: 'ignore', env: { ...process.env, ...drawDirectly } },
  );
  // The negative id names the whole group: the display, the driver and the browser.
  process.once('exit', () => pid && process.kill(-pid));
  await untilAnswering(`http://${hostname}:${port}/status`);

  const { webdriverLauncher } = await import('@web/test-runner-webdriver');
  const capabilities = {
    browserName: 'MiniBrowser',
    'wdio:enforceWebDriverClassic': true,
    'webkitgtk:browserOptions': { args: ['--automation'] },
  };
  return webdriverLauncher({ hostname, port, capabilities });
}

async function untilAnswering(url: string): Promise<void> {
  for (let tries = 0; tries < 600; tries++) {
    if (await fetch(url).catch(() => undefined)) return;
    await sleep(100);
  }
  throw new Error(`WebKitWebDriver did not answer at ${url}`);
}

export const launchers = new Map<string, () => BrowserLauncher | Promise<BrowserLauncher>>(
  Object.entries({ chromium, firefox, webkit }),
);
