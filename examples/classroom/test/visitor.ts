import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '@snake/tooling/pages';
import type {
  Browser,
  BrowserContext,
  BrowserContextOptions,
  Locator,
  Page,
} from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';

export const home: string = inject('url');
export const onDisk = pathToFileURL(join(inject('folder'), 'index.html')).href;
export const starter = readFileSync(new URL('../src/pupil/starter.js', import.meta.url), 'utf8');
export const tablet = { viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true };

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

/** A new browser profile, on a school laptop. The test fails if a page throws or calls out. */
export async function newProfile(options: BrowserContextOptions = {}): Promise<BrowserContext> {
  const context = await browser.newContext({ viewport: { width: 1366, height: 620 }, ...options });
  const faults: string[] = [];
  context.setDefaultTimeout(90_000);
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('request', (request) => {
    if (!request.isNavigationRequest() && /^https?:/.test(request.url()))
      faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context;
}

export async function newTab(profile: BrowserContext, url = home): Promise<Page> {
  const page = await profile.newPage();
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(url);
  return page;
}

export const open = async (url = home, options?: BrowserContextOptions) =>
  newTab(await newProfile(options), url);

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });
export const editor = (page: Page) => page.getByRole('textbox', { name: 'Your bot’s code' });
export const expectText = (locator: Locator) =>
  expect.poll(async () => (await locator.innerText()).replace(/\s+/g, ' ').trim());

/** Replaces all the code, as a paste would. */
export async function write(page: Page, source: string) {
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}

export const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(content),
});

export async function pick(page: Page, label: string, files: ReturnType<typeof file>[] | string) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByText(label, { exact: true }).click();
  await (await chooser).setFiles(files);
}

/** Drags files or folders from the disk to the middle of the page. */
export async function drop(page: Page, files: string[]) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
}

export async function save(page: Page, label: string) {
  const downloading = page.waitForEvent('download');
  await button(page, label).click();
  const download = await downloading;
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

export const linesOf = async (page: Page, selector: string) =>
  (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());

export async function start(page: Page, boards: number) {
  await page.getByLabel('Boards').fill(`${boards}`);
  await button(page, 'Start the league').click();
}
