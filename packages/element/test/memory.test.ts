// @vitest-environment node
import { fileURLToPath } from 'node:url';
import { launchChromium } from '@snake/tooling/pages';
import { afterAll, expect, it } from 'vitest';

const browser = await launchChromium();
afterAll(() => browser.close());

/** Runs `round` 1,000 times in a page, and counts the objects that it returned which stay alive. */
async function survivorsOf(round: string): Promise<number> {
  // Small, since each round paints a whole board.
  const page = await browser.newPage({ viewport: { width: 240, height: 240 } });
  await page.setContent('<!doctype html><snake-game></snake-game>');
  await page.addScriptTag({
    path: fileURLToPath(new URL('../dist/snake-game.min.js', import.meta.url)),
  });
  await page.evaluate(`(async () => {
    window.references = [];
    for (let i = 0; i < 1000; i++) {
      references.push(new WeakRef(await (${round})(i)));
    }
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  })()`);
  await page.requestGC();
  return page.evaluate('references.filter((reference) => reference.deref()).length');
}

it('keeps only the last game of 1,000 restarts', async () => {
  const survivors = await survivorsOf(`() => {
    const element = document.querySelector('snake-game');
    element.restart();
    while (!element.game.result) element.step();
    return element.game;
  }`);
  expect(survivors).toBe(1);
});

it('lets go of 1,000 mounted elements', async () => {
  const survivors = await survivorsOf(`async (i) => {
    const element = document.createElement('snake-game');
    element.toggleAttribute(['autoplay', 'autostart', 'sound'][i % 3]);
    document.body.prepend(element);
    element.focus();
    if (i % 50 < 3) await new Promise(requestAnimationFrame);
    element.remove();
    return element;
  }`);
  // The browser and Lit each remember the last few nodes that they touched.
  expect(survivors).toBeLessThan(5);
});
