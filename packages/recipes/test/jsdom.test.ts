// A page's own unit test, in a DOM that has no layout, no canvas and no sound.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { JSDOM, VirtualConsole } from 'jsdom';
import { expect, it, vi } from 'vitest';

it.each([
  ['snake-game.min.js', 'sound'],
  ['snake-game.min.js', 'preset="fullpage" autoplay'],
  ['snake-arcade.min.js', 'menu ghost share mode="keys"'],
])('%s plays under jsdom, with %s', async (file, attributes) => {
  const problems: unknown[] = [];
  const virtualConsole = new VirtualConsole();
  for (const type of ['jsdomError', 'error', 'warn'])
    virtualConsole.on(type, (problem) => problems.push(problem));
  const { window } = new JSDOM(`<snake-game speed="60" ${attributes}></snake-game>`, {
    url: 'http://localhost/',
    runScripts: 'outside-only',
    pretendToBeVisual: true,
    virtualConsole,
  });
  window.eval(readFileSync(join(import.meta.dirname, '../../element/dist', file), 'utf8'));
  const element = window.document.querySelector('snake-game');
  await element.updateComplete;
  element.shadowRoot.querySelector('[part~=play-button]').click();
  await vi.waitUntil(() => element.game.result, 20_000);
  expect(element.shadowRoot.textContent).toContain('Play again');
  element.remove();
  window.close();
  expect(problems).toEqual([]);
});
