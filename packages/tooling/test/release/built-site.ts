import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from '@snake/tooling/pages';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { root } from '../../src/workspace.js';
import { scratchFolder } from './scratch.js';

/** A folder with some of the element's built files, and a browser for the pages written into it. */
export function builtSite(...files: string[]) {
  const folder = scratchFolder();
  let browser: Browser;
  beforeAll(async () => {
    for (const file of files)
      cpSync(join(root, 'packages/element/dist', file), join(folder, file), { recursive: true });
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  return {
    folder,
    write: (file: string, text: string) => writeFileSync(join(folder, file), text),

    /** A page in a new profile, with the addresses that it has asked for. It must not throw. */
    async newPage(): Promise<{ page: Page; requests: string[] }> {
      const page = await browser.newPage();
      const [errors, requests]: string[][] = [[], []];
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('request', (request) => requests.push(request.url()));
      onTestFinished(async () => {
        await page.close();
        expect(errors).toEqual([]);
      });
      return { page, requests };
    },
  };
}
