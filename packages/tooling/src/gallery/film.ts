import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type * as Png from '@pdf-lib/upng';
import type { Page } from 'playwright-core';

// Its types have named exports, and the file that Node loads has only a default one.
const png = (createRequire(import.meta.url)('@pdf-lib/upng') as { default: typeof Png }).default;

const FRAME_MS = 40;
const SECONDS = 8;
const COLORS = 128;

/** Lets a page's paused clock run, and saves its game as an animated PNG. */
export async function film(page: Page, path: string): Promise<void> {
  const frames = [];
  for (let ms = 0; ms < SECONDS * 1000; ms += FRAME_MS) {
    await page.clock.runFor(FRAME_MS);
    const shot = await page.locator('[part=frame]').screenshot({ omitBackground: true });
    frames.push(png.decode(new Uint8Array(shot).buffer));
  }
  const { width = 0, height = 0 } = frames[0] ?? {};
  const pixels = frames.flatMap((frame) => png.toRGBA8(frame));
  const delays = frames.map(() => FRAME_MS);
  await writeFile(path, new Uint8Array(png.encode(pixels, width, height, COLORS, delays)));
}
