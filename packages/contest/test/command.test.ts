import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { limits } from '@snake/contest';
import { expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../../tooling/src/pages.js';
import { hungry } from './bots.js';
import { serve } from './server.js';

function folderWith(files: Record<string, string | Buffer>) {
  const folder = mkdtempSync(join(tmpdir(), 'snake-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

function start(cwd: string, args: string[], env = {}) {
  const command = join(import.meta.dirname, '../bin.js');
  return spawn(process.execPath, [command, ...args], { cwd, env });
}

async function run(...args: Parameters<typeof start>) {
  const child = start(...args);
  const [out, errors, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { out, errors, status };
}

const gamesIn = (folder: string) =>
  JSON.parse(
    /id="games-data">(.*)<\/script>/.exec(readFileSync(join(folder, 'contest.html'), 'utf8'))![1]!,
  );

it('plays files and a server, prints the table, and writes a page that plays each game', async () => {
  const odd = '<img src=x onerror=alert(1)>';
  const folder = folderWith({
    'bots/ada.js': Buffer.from(`\uFEFF${hungry}`, 'utf16le'),
    [`bots/${odd}.mjs`]: "console.log('</script><!--');\nthrow Error('\\x1b[2J<b>')",
    'bots/._ada.js': '',
    'bots/notes.txt': '',
  });
  const { url } = await serve({ move: () => ({ move: 'up' }) });
  const { out, errors, status } = await run(folder, [
    'bots/',
    url,
    '--seed',
    'x',
    '--csv',
    't.csv',
  ]);
  expect([status, errors.split('\n').at(-2)]).toEqual([0, 'Played 6 of 6 games']);
  expect(out).toMatch(/^1 +ada +100\.0 ± [\d.]+ +4 +0 +0 +0/m);
  expect(out).toContain(`${odd}.mjs, line 2, tick 0: Error: \uFFFD[2J<b>`);
  expect(readFileSync(join(folder, 't.csv'), 'utf8')).toContain('"ada",4,0,0,0,100');

  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const complaints: string[] = [];
  page.on('pageerror', ({ message }) => complaints.push(message));
  page.on('console', (line) => complaints.push(line.text()));
  await page.goto(pathToFileURL(join(folder, 'contest.html')).href);
  const names = await page.locator('td:nth-child(2)').allTextContents();
  expect(names).toEqual(['ada', url.replace('http://', ''), odd]);
  for (const [i, { seed, replay, names }] of gamesIn(folder).entries()) {
    await page.locator('#games a').nth(i).click();
    await page.waitForFunction(
      (expected) => {
        const { game, replay, attributes } = document.querySelector<any>('snake-game');
        return game.tick && `${game.seed}${replay}${attributes.names.value}` === expected;
      },
      `${seed}${replay}${JSON.stringify(names)}`,
    );
  }
  await page.getByLabel('against').selectOption(odd);
  expect(await page.locator('#games a').count()).toBe(4);
  await page.locator('#games a').first().click();
  await page.locator('#logs').click();
  expect(await page.locator('#log').textContent()).toBe(`0 ${odd}: </script><!--`);
  expect(await page.locator('#faults').textContent()).toContain('line 2, tick 0');
  expect(await page.locator('img, #faults b').count()).toBe(0);
  expect(await page.locator('#title').textContent()).toMatch(/ won \(by forfeit at tick 0\)$/);
  expect(await page.locator('#forfeit').isVisible()).toBe(true);
  const endCard = page.locator('[part~=end-card]');
  await endCard.waitFor({ state: 'attached' });
  expect(await endCard.isVisible()).toBe(false);

  await page.getByLabel('against').selectOption('');
  await page
    .locator('#games a', { hasText: /won \(a snake hit the edge at tick \d+\)/ })
    .first()
    .click();
  await endCard.waitFor({ state: 'visible' });
  expect(await page.locator('#forfeit').isVisible()).toBe(false);
  expect(complaints).toEqual([]);
});

it('names what it leaves out and a silent server before it plays, and lets equals share a place', async () => {
  const quitter = "export default () => { const caf\xe9\x9c = 'done'; throw caf\xe9\x9c; }";
  const folder = folderWith({
    'class/ansi.js': Buffer.from(quitter, 'latin1'),
    'class/added/unmarked.js': Buffer.from("throw 'done'", 'utf16le'),
    'class/Ben.js.txt': hungry,
    'class/empty.js': ' \n',
    'class/late/Ada.js': hungry,
    'class/page.html': '',
    'class/.DS_Store': '',
    'class/Thumbs.db': '',
    'class/__MACOSX/._Ada.js': '',
  });
  const { url } = await serve({
    '': (_, response) => void response.destroy(),
    move: () => ({ move: 'up' }),
  });
  const args = ['class', 'class/added/', url, '--seed', 'x', '--out', 'class/page.html'];
  const { out, errors } = await run(folder, args);
  expect(errors.split('\n').slice(0, 5)).toEqual([
    `Left out ${join('class', 'Ben.js.txt')}: its name does not end in .js, .mjs or .cjs.`,
    `Left out ${join('class', 'empty.js')}: it is empty.`,
    expect.stringContaining(`Left out ${join('class', 'late')}: it is a subfolder`),
    expect.stringContaining(`Is the server ${url.replace('http://', '')} running? GET /`),
    'Played 1 of 6 games',
  ]);
  expect(out).toContain('ansi.js, line 1, tick 0: It threw "done"');
  expect(out).toContain('unmarked.js, line 1, tick 0: It threw "done"');
  expect(out).toMatch(/^1 +127.*\n2 +ansi .*\n2 +unmarked /m);
});

it('names a bot after its pupil’s folder, and namesakes after their paths', async () => {
  const paths = ['Ann Lee/bot.js', '7a/Bo (1).js', '7a/Sam.js', 'late/Sam.js'];
  const folder = folderWith(Object.fromEntries(paths.map((path) => [path, 'throw 1'])));
  await run(folder, ['Ann Lee', '7a', 'late', '--seed', 'x']);
  expect(new Set(gamesIn(folder).flatMap(({ names }) => names))).toEqual(
    new Set(['Ann Lee', 'Bo', join('7a', 'Sam.js'), join('late', 'Sam.js')]),
  );
});

it('keeps what has been played at Ctrl+C', async () => {
  const folder = folderWith({ 'a.js': hungry, 'b.js': hungry });
  const child = start(folder, ['.', '--seeds', '50000']);
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  const [out, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  expect(status).toBe(130);
  expect(gamesIn(folder).length).toBeGreaterThan(0);
  expect(out).toContain(`Stopped early, after ${gamesIn(folder).length} game`);
});

it('plays the same games in any time zone and language', async () => {
  const timed = `export default (game, player) => {
    let rounds = 0;
    for (const seen = new Set(); performance.now() < game.elapsedMs + 3; ) rounds += seen.add({}).size;
    console.log(rounds, new Date().toString(), new Date(2020, 6, 1).getTime());
    return game.safeMoves(player)[rounds % 2];
  }`;
  const folder = folderWith({ 'one/a.js': timed, 'two/a.js': hungry });
  await run(folder, ['one', 'two', '--seed', 'x']);
  const games = gamesIn(folder);
  expect(games[0]).toMatchObject({ names: ['one', 'two'], faults: [] });
  await run(folder, ['one', 'two', '--seed', 'x'], { TZ: 'Asia/Kolkata', LANG: 'tr_TR.UTF-8' });
  expect(gamesIn(folder)).toEqual(games);
});

it.each([
  ['nowhere', 'There is no nowhere'],
  ['bots/a.js', 'from 2 to 100 bots, not 1'],
  ['bots/a.js ./bots/a.js', 'from 2 to 100 bots, not 1'],
  ['bots docs', 'docs holds no .js'],
  ['bots big.js', 'big.js is over the limit of 200,000 characters'],
  ['bots --seeds many', 'seeds must be a whole number'],
  ['bots --seeds 99999', 'the limit is 100,000'],
  ['bots --out no/page.html', 'Cannot write to no/page.html'],
  ['bots --out bots/a.js', 'Cannot write to bots/a.js: it is one of the bots'],
  ['bots --csv link.html', 'Cannot write to link.html: it is one of the bots'],
  ['--out bots/a.js bots/b.js', 'Cannot write to bots/a.js: it is named like a bot'],
  ['bots --csv docs/../contest.html', 'The page and the CSV would be one file'],
  ['bots --fast', "Unknown option '--fast'"],
])('refuses "%s" in a sentence', async (args, sentence) => {
  const big = ' '.repeat(limits.source + 1);
  const folder = folderWith({
    'bots/a.js': hungry,
    'bots/b.js': hungry,
    'docs/a.md': '',
    'big.js': big,
  });
  symlinkSync('bots/a.js', join(folder, 'link.html'));
  const { errors, status } = await run(folder, args.split(' '));
  expect([status, errors.trim().split('\n')]).toEqual([1, [expect.stringContaining(sentence)]]);
  expect(existsSync(join(folder, 'contest.html'))).toBe(false);
  expect(readFileSync(join(folder, 'bots/a.js'), 'utf8')).toBe(hungry);
});
