import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import {
  button,
  editor,
  expectText,
  file,
  onDisk,
  open,
  pick,
  save,
  starter,
  write,
} from './visitor.js';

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
  const page = await open(onDisk);
  await write(page, `export default (game) => { console.log('<b>', game.tick); return 'up'; }`);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expectText(standing(page)).toBe('You won 0 of 10. You need 6 to beat Spinner.');
  expect(await page.getByRole('button', { name: /Beaten/ }).count()).toBe(0);

  await button(page, 'Before the death').click();
  const last = await tickOnBoard(page);
  const logged = page.locator('.log [aria-current="true"]');
  await expectText(page.locator('.inspector')).toMatch(
    /y 0 Safe moves right, left You go up Your snake kept going up/,
  );
  await expectText(logged).toBe(`Tick ${last} <b> ${last}`);
  await button(page, 'Forward one tick').click();
  await expectText(page.locator('.inspector .ending')).toBe('Spinner won! Your bot hit the edge.');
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

it('drops the verdict when another bot is opened', async () => {
  const page = await open();
  const broken = 'export default () => oops';
  for (const changeBot of [
    () => pick(page, 'Open a file', [file('Ada.js', starter)]),
    () => button(page, 'New bot').click(),
    () => page.getByRole('combobox', { name: 'My bots' }).selectOption({ label: 'Ada' }),
    () => button(page, 'Delete').click(),
  ]) {
    await write(page, broken);
    await button(page, 'Run').click();
    await expectText(standing(page)).toMatch(/^Your bot made a mistake/);
    await changeBot();
    await expectText(standing(page)).toMatch(/^Press Run/);
    expect(await page.locator('.outcomes button:enabled').count()).toBe(0);
  }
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

  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  expect(await editor(page).evaluate((code) => code.matches(':focus'))).toBe(false);
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Shift+Tab');
  await expectText(page.locator(':focus')).toBe('Run');
});

it('completes and indents with Tab, and closes no bracket by itself', async () => {
  const page = await open();
  await page.clock.setFixedTime(0);
  await write(page, '// Mine');
  await page.keyboard.press('Tab');
  expect(await editor(page).textContent()).toBe('  // Mine');
  await page.keyboard.type('\nexport default (game) => {\ngame.safe');
  await page.getByRole('option', { name: 'safeMoves', selected: true }).waitFor();
  // A list that has only just opened takes no keys.
  await page.clock.setFixedTime(1000);
  await page.keyboard.press('Tab');
  await page.keyboard.type('(0);\n}');
  await expectText(editor(page)).toBe('// Mine export default (game) => { game.safeMoves(0); }');
});

it.each([
  "({ left: 'right', right: 'left', up: 'down', down: 'up' })[game.snakes[player].direction]",
  '{}',
])('says why a snake went straight on when its bot is %s', async (body) => {
  const page = await open();
  await write(page, `export default (game, player) => ${body}`);
  await page.getByLabel('Name', { exact: true }).press('ControlOrMeta+Enter');
  await expectText(standing(page)).toMatch(/^You won/);
  await button(page, 'Before the death').click();
  await expectText(page.locator('.inspector .hint')).toMatch(
    /ignored: a snake cannot turn straight back.*return/,
  );
});

it('opens on a loss to Greedy, whom the first idea then beats, and all three by more', async () => {
  const page = await open();
  const greedy = page.getByRole('button', { name: /Greedy/ });
  await greedy.click();
  await expectText(standing(page)).toMatch(/^You won 0 of 10/);
  await expectText(page.locator('.outcomes [aria-current="true"]')).toBe('Game 2: Lost');

  const helpers = `
    function risk(game, player, next) {
      const rival = game.snakes[1 - player];
      return distance(next, rival.head) === 1 && game.snakes[player].length <= rival.length ? 100 : 0;
    }
    function deadEnd(game, me, next) {
      const cells = [next];
      for (const cell of cells) {
        if (cells.length >= me.length) return 0;
        for (const way of ['up', 'right', 'down', 'left']) {
          const near = game.neighbor(cell, way);
          if (near && game.cellAt(near.x, near.y) !== 'snake' && cells.every((old) => distance(old, near))) cells.push(near);
        }
      }
      return 200;
    }`;
  const adding = (cost: string) =>
    starter.replaceAll('distance(next, food)', `$& + ${cost}`) + helpers;
  await write(page, adding('risk(game, player, next)'));
  await greedy.click();
  await expectText(standing(page)).toBe('You won 6 of 10 and beat Greedy!');

  const nearest = '[...game.food].sort((a, b) => distance(me.head, a) - distance(me.head, b))[0]';
  await write(
    page,
    adding('risk(game, player, next) + deadEnd(game, me, next)').replace(
      'game.food.at(-1)',
      nearest,
    ),
  );
  await greedy.click();
  await expectText(standing(page)).toMatch(/^You won ([7-9]|10) of 10 and beat Greedy!/);
});

it('asks for a name, saves the bot under it, and warns of a mistake', async () => {
  const page = await open();
  const notice = page.locator('.desk [role="status"]');
  await button(page, 'Save as a file').click();
  await expectText(notice).toMatch(/^Type your name/);
  await page.keyboard.type('Zoë');
  expect(await save(page, 'Save as a file')).toEqual({ name: 'Zoë.js', text: starter });
  await expectText(notice).toMatch(/^Give the file to your teacher/);

  await write(page, 'let = = 1');
  await expectText(notice).toBe('');
  await save(page, 'Save as a file');
  await expectText(notice).toMatch(/^Saved, but this bot has a mistake/);
  await button(page, 'Delete').click();
  await expectText(notice).toBe('');
});
