import { restoreGame } from '@snake/core';
import { createGreedy } from '@snake/core/bots';
import { walls } from '@snake/core/modes';
import { launchChromium } from '@snake/tooling/pages';
import type { Locator } from 'playwright-core';
import { build } from 'vite';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startServer } from './process.js';

// Under vitest this builds React for development, where StrictMode mounts everything twice.
await build({ logLevel: 'error' });
const browser = await launchChromium();
afterAll(() => browser.close());

const smallPhone = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

/** Opens the page. The test fails if it throws, or warns of anything but a failed request. */
async function open(url: URL, device: { hasTouch?: boolean } = {}) {
  const page = await browser.newPage(device);
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (line) => {
    if (!/^Lit is in dev mode|React DevTools|^Failed to load resource/.test(line.text()))
      faults.push(line.text());
  });
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  // The page's clock moves only when told to, so that the machine's load cannot change the game.
  await page.clock.pauseAt('2030-01-01');
  await page.goto(url.href);
  const element = page.locator('snake-game').first();
  const read = async () =>
    restoreGame(await element.evaluate((game: any) => game.snapshot()), { modes: [walls] });
  const press = (name: string | RegExp) => page.getByRole('button', { name }).last().click();
  const start = () =>
    element.locator('[part=overlay]').getByRole('button')[device.hasTouch ? 'tap' : 'click']();

  /** Eats one food and crashes, then waits until the server can believe the game's length. */
  async function play() {
    await page.clock.fastForward(3000);
    await start();
    await expect.poll(async () => (await read()).status).toBe('playing');
    const startedAt = Date.now();
    let game = await read();
    for (; !game.result; game = await read()) {
      const move = game.score < 1 && createGreedy()(game, 0);
      if (move) await page.keyboard.press(`Arrow${move[0]!.toUpperCase()}${move.slice(1)}`);
      await page.clock.fastForward(game.tickMs);
    }
    await expect.poll(() => Date.now() - startedAt).toBeGreaterThan(game.elapsedMs);
    return game;
  }

  /** Waits for a message, which must lie wholly in the viewport. */
  async function expectMessage(text: string | RegExp) {
    const box = (await page.locator('aside [role]').getByText(text).boundingBox())!;
    expect(box.y).toBeGreaterThanOrEqual(0);
    expect(box.y + box.height).toBeLessThan(page.viewportSize()!.height);
  }

  /** Leaves games waiting, as an earlier visit would have. */
  async function reloadWith(runs: object[]) {
    const text = JSON.stringify(runs);
    await page.evaluate((text) => localStorage.setItem('snake-league:unsaved', text), text);
    await page.reload();
  }
  return { page, read, press, start, play, expectMessage, reloadWith };
}

test('a game is played, saved across a crash of the server, listed and watched', async () => {
  let server = await startServer('crash');
  expect(server.url.hostname).toBe('127.0.0.1');
  const { page, read, press, play, expectMessage } = await open(server.url);
  let seeds = 0;
  page.on('request', (request) => request.url().endsWith('/seeds') && seeds++);
  const game = await play();

  // Late steering is no part of the name, and the name's letters do not steer.
  for (const key of 'wdw') {
    await page.clock.fastForward(300);
    await page.keyboard.press(key);
  }
  const name = '<img src=x> wasd & co';
  await server.kill();
  await page.clock.fastForward(3000);
  await page.getByLabel('Your name').click();
  await page.keyboard.type(`${name}\n`);
  await expectMessage('cannot be reached');
  expect([(await read()).status, seeds]).toEqual(['over', 1]);
  server = await startServer('crash', server.url.port);
  await press('Save');
  await expectMessage(`Saved. Your score of ${game.score} is number 1 in Classic.`);

  await page.keyboard.press('Space');
  await expect.poll(async () => (await read()).status).toBe('playing');
  await page.getByText('Saved.').waitFor({ state: 'hidden' });
  expect((await read()).seed).not.toBe(game.seed);

  await server.kill();
  await startServer('crash', server.url.port);
  await page.reload();
  expect(await page.locator('li bdi').innerText()).toBe(name);
  expect(await page.locator('li b').innerText()).toBe(String(game.score));
  expect(await page.getByLabel('Your name').count()).toBe(0);

  await press(`Watch ${name}`);
  const shown = () =>
    page.locator('dialog snake-game').evaluate(({ game }: any) => [game.status, game.score]);
  await expect.poll(() => page.clock.runFor(1000).then(shown)).toEqual(['over', game.score]);
  expect(await page.locator('dialog [part~=end-card]').innerText()).toContain(name);
});

test('on a small phone, games and a name outlast failed saves, a new game and a reload', async () => {
  const { url } = await startServer('phone');
  const { page, press, play, expectMessage } = await open(url, smallPhone);
  const name = 'Wilhelmina Wollstonecra👨‍👩‍👧‍👦';
  const first = await play();
  const bottomOf = async (part: Locator) => {
    const { y, height } = (await part.boundingBox())!;
    return y + height;
  };
  // The form keeps clear of the pad for as long as a late tap may come.
  const form = page.locator('aside');
  expect((await form.boundingBox())!.y).toBeGreaterThan(await bottomOf(page.locator('snake-game')));
  await page.clock.fastForward(3000);
  await expect.poll(() => bottomOf(form)).toBeLessThanOrEqual(smallPhone.viewport.height);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.getByLabel('Your name').fill(`${name}!`);
  await press('Save');
  await expectMessage('This name is too long');
  await page.getByRole('button', { name: 'Duel' }).tap({ trial: true });
  await page.getByLabel('Your name').fill('Adda');

  // The server stores the run, but its answer is lost.
  await page.route('**/scores', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press('Save');
  await expectMessage('cannot be reached');
  await page.getByLabel('Your name').fill(name);
  await press('Dismiss');
  const second = await play();
  await page.reload();

  const scores = [first.score, second.score].sort((a, b) => b - a);
  await page.getByText(`You scored ${scores.join(' in Classic and ')} in Classic.`).waitFor();
  await press('Save');
  await expectMessage(/^Saved\./);
  await expectMessage(/^Already saved as .Adda.\./);
  const names = async () => (await page.locator('li bdi').allInnerTexts()).sort();
  await expect.poll(names).toEqual(['Adda', name]);
  const isCut = (text: Element) => text.scrollWidth > text.clientWidth;
  expect(await page.locator('li bdi').getByText(name).evaluate(isCut)).toBe(false);
});

test('a duel with the bot is ranked, even after a reload into the other league', async () => {
  const { page, press, play, expectMessage } = await open((await startServer('duel')).url);
  await press('Duel');
  // The bot may win the race to every food, and a game with no score is not saved.
  let game = await play();
  while (!game.score) game = await play();
  expect(game.options).toMatchObject({ players: 2, modes: [walls] });

  await page.reload();
  await page.getByLabel('Your name').fill('Ada');
  await press('Save');
  await expectMessage('is number 1 in Duel.');
  await page.getByText('No scores yet').waitFor();
  await press('Duel');
  await press('Watch Ada');
  const shown = () =>
    page.locator('dialog snake-game').evaluate(({ game }: any) => [game.status, game.tick]);
  await expect.poll(() => page.clock.runFor(1000).then(shown)).toEqual(['over', game.tick]);
  expect(await page.locator('dialog [part=frame]').innerText()).not.toContain('You');
});

test.each(['', 'Ada'])(
  'Space plays again, and neither types nor saves the name "%s"',
  async (name) => {
    const { page, read, play } = await open((await startServer(`again${name}`)).url);
    await page.evaluate((name) => localStorage.setItem('snake-league:name', name), name);
    await page.reload();
    await play();
    await page.clock.fastForward(3000);
    await page.locator('aside.in-view').waitFor();
    await page.keyboard.press('Space');
    await expect.poll(async () => (await read()).status).toBe('playing');
    expect(await page.getByLabel('Your name').inputValue()).toBe(name);
    expect(await page.locator('li').count()).toBe(0);
  },
);

test("the list rounds a time down, as the game's clock does", async () => {
  const { page } = await open((await startServer('time')).url);
  const json = [{ id: 1, name: 'Ada', score: 1, elapsedMs: 3875 }];
  await page.route('**/scores?league=duel', (route) => route.fulfill({ json }));
  await page.getByRole('button', { name: 'Duel' }).click();
  expect(await page.locator('li small').innerText()).toBe('0:03');
});

test('each game that waits gets its own answer', async () => {
  const { page, press, play, expectMessage, reloadWith } = await open(
    (await startServer('refused')).url,
  );
  await reloadWith([{ seed: 'expired', replay: 'S1-', score: 7 }]);
  await page.getByLabel('Your name').fill('Ada');
  const { score } = await play();
  await page.clock.fastForward(3000);
  await press('Save');
  await expectMessage(/^Your score of 7 in Classic: .* within a day/);
  await expectMessage(`Saved. Your score of ${score} is number 1 in Classic.`);
  expect(await page.locator('li bdi').innerText()).toBe('Ada');

  await press('Discard this game');
  await page.reload();
  await page.locator('li').waitFor();
  expect(await page.getByLabel('Your name').count()).toBe(0);
});

test('a tap gets its moment to get ready, however long its seed takes', async () => {
  const { page, read, start, expectMessage } = await open(
    (await startServer('tap')).url,
    smallPhone,
  );
  for (const wait of [1000, 6000]) {
    await page.reload();
    let answer;
    await page.route('**/seeds', (route) => void (answer = route), { times: 1 });
    await start();
    await expect.poll(() => answer).toBeDefined();
    await page.clock.fastForward(wait);
    await answer.fulfill({ json: { seed: 'held' } });
    if (wait > 5000) {
      await expectMessage('Your game is ready');
      await start();
    }
    await page.locator('[part~=cue-card]').waitFor();
    await page.clock.runFor(500);
    expect(await read()).toMatchObject({ seed: 'held', tick: 0 });
  }
});

test('a table that cannot be fetched says so in its own place, until it can', async () => {
  const { page, press } = await open((await startServer('table')).url);
  await page.getByText('No scores yet').waitFor();
  await page.route('**/scores?league=duel', (route) => route.abort(), { times: 1 });
  await press('Duel');
  await page.locator('.top-ten').getByText('cannot be reached').waitFor();
  await press('Load the scores');
  await page.getByText('No scores yet').waitFor();
  expect(await page.getByText('cannot be reached').count()).toBe(0);
});

test("a slow seed shows a sign, a proxy's page becomes a sentence, and Play works again", async () => {
  const { url } = await startServer('proxy');
  const { page, read, start, expectMessage } = await open(url, smallPhone);
  for (const status of [200, 403, 502]) {
    let answer;
    await page.route('**/seeds', (route) => void (answer = route), { times: 1 });
    await start();
    await page.clock.fastForward(500);
    await expectMessage('Asking the server');
    await expect.poll(() => answer).toBeDefined();
    await answer.fulfill({ status, contentType: 'text/html', body: '<h1>Proxy</h1>' });
    await expectMessage('The server cannot be reached.');
  }
  await start();
  await expect.poll(async () => (await read()).status).toBe('playing');
});
