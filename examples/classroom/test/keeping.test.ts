import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import {
  button,
  editor,
  expectText,
  file,
  newProfile,
  newTab,
  open,
  pick,
  write,
} from './visitor.js';

/** Opens each of "My bots", and gives the first line of each by its name. */
async function shelfOf(page: Page) {
  const list = page.getByRole('combobox', { name: 'My bots' });
  const names = (await list.locator('option').allInnerTexts()).map((name) => name.trim());
  const shelf: Record<string, string> = {};
  for (const label of names) {
    await list.selectOption({ label });
    shelf[label] = await page.locator('.cm-line').first().innerText();
  }
  return shelf;
}

it('keeps the code through a reload, a new bot and an opened file, until it is deleted', async () => {
  const page = await open();
  await write(page, '// first');
  await page.reload();
  await expectText(editor(page)).toBe('// first');

  await button(page, 'New bot').click();
  await expectText(editor(page)).toContain('This is your bot');
  await write(page, '// second');
  await pick(page, 'Open a file', [file('photo.png', 'x')]);
  await page.getByText('photo.png was not opened').waitFor();
  await pick(page, 'Open a file', [file('My bot.js', '// third')]);
  await expectText(editor(page)).toBe('// third');
  await page.reload();
  const kept = { 'My bot (2)': '// second', 'My bot (3)': '// third' };
  expect(await shelfOf(page)).toEqual({ 'My bot': '// first', ...kept });

  await button(page, 'Delete').click();
  expect(await shelfOf(page)).toEqual(kept);
});

it('follows another tab, and keeps both texts once both have typed', async () => {
  const profile = await newProfile();
  const one = await newTab(profile);
  await write(one, '// shared');
  const two = await newTab(profile);
  await one.keyboard.type(' one');
  await expectText(editor(two)).toBe('// shared one');

  await write(two, '// two');
  await one.getByText('Another tab changed this bot too').waitFor();
  await Promise.all([one.keyboard.type(' aaa'), two.keyboard.type(' bbb')]);
  await Promise.all([one.reload(), two.reload()]);
  await expectText(editor(one)).toBe('// shared one aaa');
  await expectText(editor(two)).toBe('// two bbb');

  await two.close();
  expect(await shelfOf(one)).toEqual({
    'My bot': '// two bbb',
    'My bot (2)': '// shared one aaa',
  });
});

it('says when storage is full, loses nothing, and stores it all once there is room', async () => {
  const page = await open();
  await write(page, '// short');
  await page.evaluate(() => {
    for (let size = 2 ** 23, filler = ''; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Try half as much.
      }
    }
  });
  await page.keyboard.type(' and longer');
  await page.getByText('Your work is not saved').waitFor();
  await button(page, 'New bot').click();
  await write(page, '// second');
  await page.reload();
  await page.getByText('Your work is not saved').waitFor();
  await expectText(editor(page)).toBe('// second');

  await page.evaluate(() => localStorage.removeItem('filler'));
  await write(page, '// second again');
  await page.getByText('Your work is not saved').waitFor({ state: 'detached' });
  expect(await shelfOf(await newTab(page.context()))).toEqual({
    'My bot': '// short and longer',
    'My bot (2)': '// second again',
  });
});

it('says when storage is denied, outlasts a reload, and asks before the tab goes', async () => {
  const profile = await newProfile();
  await profile.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  const page = await newTab(profile);
  await write(page, '// mine');
  await page.getByText('Your work is not saved').waitFor();
  await page.getByRole('link', { name: 'Class league' }).click();
  const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.reload()]);
  expect(dialog.type()).toBe('beforeunload');
  await page.getByRole('link', { name: 'Write a bot' }).click();
  await expectText(editor(page)).toBe('// mine');
});
