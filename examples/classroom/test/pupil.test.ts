import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { expect, inject, it } from 'vitest';
import { button, editor, expectText, open, save, starter, write } from './visitor.js';

const standing = (page: Page) => page.locator('.standing p');
const tickOnBoard = (page: Page) =>
  page.locator('.arena snake-game').evaluate((board: any) => board.game.tick);
const markedLine = (page: Page) => page.locator('.cm-line:has(.cm-lintRange-error)');

it('beats the first rival with the first bot, and keeps the star', async () => {
  const page = await open();
  await button(page, 'Run').click();
  await expect.poll(() => tickOnBoard(page)).toBeGreaterThan(0);
  await expectText(standing(page)).toMatch(/and beat Spinner!/);
  await button(page, 'Next: Wanderer').waitFor();

  await page.reload();
  await expectText(standing(page)).toContain('to beat Wanderer');
  await expectText(page.getByRole('button', { name: /Beaten/ })).toContain('Spinner');
});

it('steps through the tick before a death, with what was logged, from a file on disk', async () => {
  const page = await open(pathToFileURL(join(inject('folder'), 'index.html')).href);
  await write(page, `export default (game) => { console.log('<b>', game.tick); return 'up'; }`);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expectText(standing(page)).toBe('You won 0 of 10. You need 6 to beat Spinner.');
  expect(await page.getByRole('button', { name: /Beaten/ }).count()).toBe(0);

  await button(page, 'Before the death').click();
  const last = await tickOnBoard(page);
  const logged = page.locator('.log [aria-current="true"]');
  await expectText(page.locator('.inspector')).toMatch(/y 0 Safe moves right, left You go up$/);
  await expectText(logged).toBe(`Tick ${last} <b> ${last}`);
  await button(page, 'Forward one tick').click();
  await expectText(page.locator('.inspector')).toBe('Spinner won! Your bot hit the edge.');
  await button(page, 'Back one tick').dblclick();
  expect(await tickOnBoard(page)).toBe(last - 1);
  await expectText(logged).toBe(`Tick ${last - 1} <b> ${last - 1}`);
});

it('shows each kind of mistake at its line', async () => {
  const page = await open();
  const problem = page.getByRole('alert');

  await write(page, 'export default () => {\n  return 1 +* 2;\n}');
  await expectText(problem).toMatch(/^Line 2 SyntaxError/);
  await expectText(markedLine(page)).toBe('return 1 +* 2;');

  await write(page, 'export default (game) => {\n\n  if (game.tick === 2) game.oops();\n}');
  expect(await markedLine(page).count()).toBe(0);
  await button(page, 'Run').click();
  await expectText(problem).toMatch(/^Line 3 TypeError/);
  await expectText(page.locator('.inspector')).toContain('made a mistake at line 3, tick 2');
  expect(await tickOnBoard(page)).toBe(2);

  await write(page, 'export default () => {\n\n\n  while (true) {}\n}');
  await button(page, 'Run').click();
  await expectText(problem).toMatch(/^Line 4 /);
  await button(page, 'Line 4').click();
  await page.keyboard.type('// here');
  await expectText(editor(page)).toContain('while (true) {}// here');
});

it('stops a run that would take too long', async () => {
  const page = await open();
  await write(
    page,
    'export default (g, p) => { for (let i = 0; i < 1e6; i++); return g.safeMoves(p)[0] }',
  );
  await button(page, 'Run').click();
  await button(page, 'Stop').click();
  await expectText(standing(page)).toMatch(/^Stopped/);
});

it('completes and explains the game, and lets the keyboard leave the editor', async () => {
  const page = await open();
  await editor(page).press('ControlOrMeta+End');
  await page.keyboard.type('game.safe');
  await expectText(page.getByRole('listbox')).toBe('safeMoves(player)');
  await page.getByText('moves that will not crash').waitFor();
  await page.getByRole('option', { name: 'safeMoves' }).click();
  await expectText(editor(page)).toMatch(/game\.safeMoves$/);

  await page.keyboard.press('Tab');
  expect(await editor(page).evaluate((code) => code.matches(':focus'))).toBe(false);
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Shift+Tab');
  await expectText(page.locator(':focus')).toBe('Run');
});

it('saves the bot under its name', async () => {
  const page = await open();
  await page.getByLabel('Name', { exact: true }).fill('Zoë');
  expect(await save(page, 'Save as a file')).toEqual({ name: 'Zoë.js', text: starter });
});
