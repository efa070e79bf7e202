import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium, type Browser, type LaunchOptions } from 'playwright-core';
import sirv from 'sirv';
import { findChromium, findOnPath, quietChromium } from './browsers/find.js';

/**
 * Chromium's engine without its windows opens a page for about a third of the work. Benchmarks and
 * screenshots keep to the whole browser, which is what people use.
 */
function findShellForTests(): string | undefined {
  const { VITEST, CHROME_PATH } = process.env;
  return VITEST && !CHROME_PATH ? findOnPath('chromium-headless-shell') : undefined;
}

/** Starts this machine's Chromium, headless, for tests and scripts that drive whole pages. */
export function launchChromium(options: LaunchOptions = {}): Promise<Browser> {
  return chromium.launch({
    executablePath: findShellForTests() ?? findChromium(),
    ...options,
    args: [...quietChromium, ...(options.args ?? [])],
  });
}

export interface Site {
  /** Such as `http://127.0.0.1:41234/`. */
  url: string;
  close(): Promise<void>;
}

/** Serves a folder on a free loopback port, with `headers` on every response. */
export async function serveFolder(
  folder: string,
  headers: Record<string, string> = {},
): Promise<Site> {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    response.setHeaders(new Headers(headers));
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
