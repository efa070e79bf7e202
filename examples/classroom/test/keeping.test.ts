import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import {
  button,
  editor,
  expectText,
  file,
  home,
  linesOf,
  newProfile,
  newTab,
  open,
  pick,
  start,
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

const teacher = `${home}#teacher`;
const careful = (choice: number) => `export default (game, p) => game.safeMoves(p).at(${choice})`;
const classFiles = [file('Ada.js', careful(0)), file('Bo.js', careful(-1)), file('Lin.js', '\n(')];

const asksBeforeLeaving = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

async function playClass(page: Page) {
  await pick(page, 'Choose files', classFiles);
  await start(page, 1);
  await page.getByText('Finished.').waitFor();
}

it('opens a day later on the pupil’s bot and on the league, and takes newer files', async () => {
  const monday = await newProfile({ timezoneId: 'UTC' });
  await monday.clock.setFixedTime('2027-03-01T09:00Z');
  const first = await newTab(monday);
  await write(first, careful(1));
  await first.getByRole('link', { name: 'Class league' }).click();
  await button(first, 'Add built-in rivals').click();
  await playClass(first);
  await expect.poll(() => asksBeforeLeaving(first)).toBe(false);
  const results = await linesOf(first, '.results .card');

  const storageState = await monday.storageState({ indexedDB: true });
  const tuesday = await newProfile({ timezoneId: 'UTC', storageState });
  await tuesday.clock.setFixedTime('2027-03-02T09:00Z');
  const page = await newTab(tuesday);
  await expectText(editor(page)).toBe(careful(1));
  await page.getByRole('link', { name: 'Class league' }).click();
  await page.getByText('1 Mar 2027').waitFor();
  expect(await linesOf(page, '.results .card')).toEqual(results);
  await page.getByText('it has a mistake. Line 2').waitFor();
  await button(page, 'Watch the fault of Lin').click();
  await expectText(page.locator('dialog .ending')).toContain('Lin made a mistake at line 2');
  await page.keyboard.press('Escape');

  await pick(page, 'Choose files', [classFiles[0]!, file('Lin.js', careful(1))]);
  await button(page, 'Replace Lin').click();
  await page.getByText('The bots have changed').waitFor();
  await expect
    .poll(async () =>
      (await linesOf(page, '.entries li p')).filter((line) => !/Built in/.test(line)),
    )
    .toEqual(['Ada Already in.', 'Bo Entered.', 'Lin Replaced.']);

  await button(page, 'Remove all').click();
  await button(page, 'Delete').click();
  const next = await newTab(tuesday, teacher);
  await next.getByText('0 bots entered').waitFor();
  expect(await next.getByRole('table').count()).toBe(0);
});

it('loses no league and no bots without a yes, nor to a league with no games', async () => {
  const page = await open(teacher);
  const stale = await newTab(page.context(), teacher);
  await stale.getByText('0 bots entered').waitFor();
  await playClass(page);
  await expect.poll(() => asksBeforeLeaving(page)).toBe(false);
  const table = await linesOf(page, 'tbody tr');

  // In one task, so that no game can end in between.
  await button(page, 'Start the league').evaluate((start: any) => {
    start.click();
    start.nextElementSibling.click();
  });
  await expect.poll(() => linesOf(page, 'tbody tr')).toEqual(table);

  const questions: string[] = [];
  for (const tab of [page, stale]) {
    tab.removeAllListeners('dialog');
    tab.on('dialog', (dialog) => {
      questions.push(dialog.message());
      return dialog.dismiss();
    });
  }
  await button(page, 'Start the league').click();
  await button(page, 'Remove all').click();
  await button(stale, 'Add built-in rivals').click();
  expect(questions).toEqual(
    [/^Start a new league/, /^Remove all/, /^Another tab/].map((words) =>
      expect.stringMatching(words),
    ),
  );
  const next = await newTab(page.context(), teacher);
  await next.getByText('3 bots entered').waitFor();
  expect(await linesOf(next, 'tbody tr')).toEqual(table);
});

it('says when another tab has stored its own class, and asks before this one goes', async () => {
  const one = await open(teacher);
  await playClass(one);
  await expect.poll(() => asksBeforeLeaving(one)).toBe(false);
  const two = await newTab(one.context(), teacher);
  await button(two, 'Remove Lin').click();
  await one.getByText('another tab has saved its own').waitFor();
  expect([await asksBeforeLeaving(one), await asksBeforeLeaving(two)]).toEqual([true, false]);
});

it('plays a league though storage is denied, says so, and asks before it goes', async () => {
  const profile = await newProfile();
  await profile.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  const page = await newTab(profile, teacher);
  await playClass(page);
  await page.getByText('storage is full or turned off').waitFor();
  const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.reload()]);
  expect(dialog.type()).toBe('beforeunload');
});
