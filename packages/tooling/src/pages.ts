import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium, type Browser, type LaunchOptions } from 'playwright-core';
import sirv from 'sirv';
import { findChromium, quietChromium } from './browsers/find.js';

/** Starts this machine's Chromium, headless, for tests and scripts that drive whole pages. */
export function launchChromium(options: LaunchOptions = {}): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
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
