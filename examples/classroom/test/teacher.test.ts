import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import {
  linesOf,
  start,
  button,
  drop,
  expectText,
  file,
  home,
  onDisk,
  open,
  pick,
  save,
} from './visitor.js';

const teacher = `${home}#teacher`;
const going = (way: string) => `export default () => '${way}'; // é`;

it('answers for every file, and enters all that it can', async () => {
  const page = await open(teacher);
  const utf16 = Buffer.from(`\uFEFF${going('up')}`, 'utf16le');
  await pick(page, 'Choose files', [
    file('essay.docx', 'PK'),
    file('Ada.js', going('up')),
    file('Ada.js', `\uFEFF${going('up')}`),
    file('Ada.js', utf16),
    file('Ada.js', Buffer.from(utf16).swap16()),
    file('Ada.js', utf16.subarray(2)),
    file('Ada.js', Buffer.from(going('up'), 'latin1')),
    file('Dee.js.txt', going('up')),
    file('rich.js', '{\\rtf1 export default}'),
    file('Kim.js', going('UP')),
    file('empty.js', ' \n'),
    file('long.js', 'x'.repeat(200_001)),
    file('huge.js', 'x'.repeat(1_000_000)),
    file('photo.js', Buffer.from([0x89, 0x50, 0, 0, 0, 0])),
    file('<b>Bo.js', '\nlet = = 1'),
  ]);
  await expect
    .poll(() => linesOf(page, '.entries li p'))
    .toEqual([
      expect.stringMatching(/^Dee.js.txt Not entered. Its name ends in .txt, which Windows hides/),
      'empty.js Not entered. It is empty.',
      expect.stringMatching(/^essay.docx Not entered. It is not a JavaScript file/),
      expect.stringMatching(/^huge.js Not entered. It is too big/),
      expect.stringMatching(/^long.js Not entered. It is too big.*200,000/),
      expect.stringMatching(/^photo.js Not entered. It is not text/),
      expect.stringMatching(/^rich.js Not entered. It is rich text/),
      expect.stringMatching(/^<b>Bo Entered, but it has a mistake. Line 2: SyntaxError/),
      'Ada Already in.',
      expect.stringMatching(/^Kim Entered, but it has a mistake. Line 1: .* small letters$/),
    ]);
  expect(await page.locator('.questions').count()).toBe(0);
  await button(page, 'Remove Ada').click();
  await page.getByText('2 bots entered, 7 files not entered').waitFor();
});

it('asks about each changed file with a known name, and about no other', async () => {
  const page = await open(teacher);
  const expectBots = (...lines: string[]) =>
    expect.poll(() => linesOf(page, '.entries li p')).toEqual(lines);
  const hand = (ways: Record<string, string>) =>
    pick(
      page,
      'Choose files',
      Object.entries(ways).map(([name, way]) => file(`${name}.js`, going(way))),
    );
  await hand({ Ada: 'up', Ben: 'up', Sam: 'up' });
  await hand({ Sam: 'down' });
  await button(page, 'Keep both').waitFor();
  expect(await button(page, 'Start the league').isEnabled()).toBe(false);
  await button(page, 'Keep both').click();
  await page.reload();
  await hand({ Sam: 'down' });
  await expectBots('Ada Entered.', 'Ben Entered.', 'Sam Entered.', 'Sam (2) Already in.');

  await hand({ Ada: 'left', 'ben (1)': 'left', Sam: 'left' });
  await button(page, 'Replace 2 bots with new work').dblclick();
  await button(page, 'Replace Sam (2)').click();
  await expectBots('Ada Replaced.', 'Ben Replaced.', 'Sam Entered.', 'Sam (2) Replaced.');

  await button(page, 'Remove Sam').click();
  await hand({ Ada: 'left', Ben: 'up', Sam: 'left' });
  await button(page, 'Leave out').click();
  await expectBots('Ada Already in.', 'Ben Entered.', 'Sam Already in.');
  expect(await page.locator('.questions').count()).toBe(0);
});

it('takes a dropped folder, even on the pupil’s page, and keeps to the limits', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'class-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'late'));
  for (let pupil = 0; pupil < 102; pupil++) {
    writeFileSync(join(folder, pupil ? '' : 'late', `${pupil}.js`), going('up'));
  }
  const page = await open();
  await drop(page, [folder]);
  await page.getByText('100 bots entered, 2 files not entered').waitFor();
  await page.getByLabel('Boards').fill('11');
  await page.getByText('100 bots can play 10 boards at most').waitFor();
  expect(await button(page, 'Start the league').isEnabled()).toBe(false);
});

it('takes a chosen folder on a page from a disk, and tells namesakes apart', async () => {
  const parent = mkdtempSync(join(tmpdir(), 'class-'));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  const folder = join(parent, '7b');
  mkdirSync(join(folder, 'late'), { recursive: true });
  for (const path of ['Zed.js', 'Ada.js', 'late/Ada.js', '.hidden', `${'W'.repeat(101)}.js`]) {
    writeFileSync(join(folder, path), `${going('up')} ${path}`);
  }
  const page = await open(onDisk);
  await drop(page, [folder]);
  await expectText(page.locator('.entries li')).toMatch(/^7b Not entered.* Use “Choose a folder”/);
  await pick(page, 'Choose a folder', folder);
  await button(page, 'Keep both').click();
  await expect
    .poll(() => linesOf(page, '.entries li p'))
    .toEqual([
      'Ada 7b/Ada.js Entered.',
      'Ada (2) 7b/late/Ada.js Entered.',
      `${'W'.repeat(93)}… Entered.`,
      'Zed Entered.',
    ]);
});

it('names bots after their pupils’ folders, in full, and gives two that fail no points', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'class-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const pupils = ['Ann Lee', 'Maximiliana Featherstonehaugh_1234567_assignsubmission_file'];
  for (const pupil of pupils) {
    mkdirSync(join(folder, pupil));
    writeFileSync(join(folder, pupil, 'homework.js'), going('UP'));
  }
  const page = await open(teacher);
  await pick(page, 'Choose a folder', folder);
  await start(page, 1);
  await page.getByText('Finished.').waitFor();
  expect(await linesOf(page, '.games small:not(.bad)')).toEqual(['Both lost', 'Both lost']);
  const { text } = await save(page, 'Save as CSV');
  for (const pupil of pupils) expect(text).toContain(`\n"${pupil}",0,0,2,2,0,`);
});

it('closes only the projector on Back', async () => {
  const page = await open(teacher);
  await pick(page, 'Choose files', [file('Ada.js', going('up')), file('Lin.js', going('down'))]);
  await start(page, 1);
  await page.getByText('Finished.').waitFor();
  const entry = () => page.evaluate('navigation.currentEntry.index');
  const first = await entry();
  for (const leave of [() => page.goBack(), () => button(page, 'Close').click()]) {
    await button(page, 'Watch Ada against Lin').click();
    await leave();
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await expect.poll(entry).toBe(first);
    await expectText(page.locator('.progress')).toContain('Finished.');
  }
});

it('plays a Battlesnake’s game to its end, past a wrong answer', async () => {
  const page = await open(teacher);
  const wordy = file('Ada.js', "export const move = () => 'left';");
  await pick(page, 'Choose files', [wordy, file('Lin.js', going('left'))]);
  await start(page, 1);
  await button(page, 'Watch the fault of Ada').click();
  await expectText(page.locator('.ending')).toMatch(/Ada hit the edge/);
});

it('ranks a league, with its ties and faults, saves it, and shows a game large', async () => {
  const page = await open(teacher);
  const careful = 'export default (game, player) => game.safeMoves(player)[0]';
  await pick(page, 'Choose files', [
    file('=1+1.js', careful),
    file('Twin.js', careful),
    file('Lin.js', 'export default (game) => {\n  if (game.tick === 2) oops();\n}'),
  ]);
  await start(page, 3);
  await expectText(page.locator('.progress')).toBe('Finished. 18 of 18 games played.');
  const rows = await linesOf(page, 'tbody tr');
  expect(rows[0]).toMatch(/^1 =1\+1 75.0% .* 0 Twin$/);
  expect(rows[1]).toMatch(/^1 Twin 75.0% /);
  expect(rows[2]).toMatch(/^3 Lin 0.0% .* 0 0 12 12 –$/);
  await expectText(page.locator('.faults p')).toMatch(
    /^Lin in 12 games, such as Lin.js, line 2, tick 2 ReferenceError/,
  );
  const csv = await save(page, 'Save as CSV');
  expect(csv.name).toBe('league.csv');
  expect(csv.text.split('\r\n')[1]).toMatch(/^"'=1\+1",/);

  await page.getByRole('combobox', { name: 'Games of' }).selectOption('Twin');
  await page.getByRole('combobox', { name: 'against' }).selectOption('Lin');
  await page.getByText('1 to 6 of 6').waitFor();
  const watch = button(page, 'Watch Lin against Twin').first();
  await watch.press('Enter');
  const projector = page.getByRole('dialog');
  await expectText(projector.locator('.ending')).toBe(
    'Twin won! Lin made a mistake at line 2, tick 2.',
  );
  expect(await linesOf(page, 'dialog .name-tag b')).toEqual(['Lin', 'Twin']);
  expect((await projector.locator('canvas').boundingBox())!.height).toBeGreaterThan(500);
  await page.keyboard.press('Escape');
  await expect.poll(() => watch.evaluate((it) => it.matches(':focus'))).toBe(true);
});

it('waits for a slow file before it starts, and says when the bots have changed', async () => {
  const page = await open(teacher);
  await pick(page, 'Choose files', [file('Ada.js', going('up')), file('Lin.js', going('down'))]);
  await page.getByText('2 bots entered').waitFor();
  await page.evaluate(() => {
    const read = Blob.prototype.arrayBuffer;
    const arrival = new Promise((arrive) => Object.assign(window, { arrive }));
    Blob.prototype.arrayBuffer = function () {
      return arrival.then(() => read.call(this));
    };
  });
  await pick(page, 'Choose files', [file('Bo.js', going('up'))]);
  await page.getByText('Reading the files').waitFor();
  expect(await button(page, 'Start the league').isEnabled()).toBe(false);
  await page.evaluate('arrive()');
  await start(page, 1);
  await expectText(page.locator('.progress')).toContain('of 6 games');
  expect(await page.getByText('The bots have changed').count()).toBe(0);
  await button(page, 'Remove Bo').click();
  await page.getByText('The bots have changed').waitFor();
});

it('stops a league and keeps its games, of which it lists a page at a time', async () => {
  const page = await open(teacher);
  await button(page, 'Add built-in rivals').click();
  await button(page, 'Remove Survivor').click();
  await start(page, 10_000);
  const played = () => page.getByRole('progressbar').evaluate((bar: any) => bar.value);
  await expect.poll(played).toBeGreaterThan(30);
  await button(page, 'Stop').dblclick();
  await expectText(page.locator('.progress')).toMatch(/^Stopped\. [\d,]+ of 60,000 games/);

  const games = await played();
  const results = await linesOf(page, 'tbody td:is(:nth-child(4), :nth-child(5), :nth-child(6))');
  expect(results.reduce((sum, cell) => sum + Number(cell.replace(',', '')), 0)).toBe(games * 2);
  await button(page, 'Next').click();
  await page.getByText(`13 to 24 of ${games.toLocaleString('en')}`).waitFor();
  expect(await page.locator('.games li').count()).toBe(12);
});
