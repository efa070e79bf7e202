import { expect, onTestFinished, test } from 'vitest';
import { jitter, startLine } from './network.js';
import { open, serve, smallPhone } from './pages.js';
import { boardOf, lastBoardOf } from './player.js';

test('two people play a round from a link, watch its replay and have a rematch', async () => {
  const server = await serve();
  const host = await open(server.url, { permissions: ['clipboard-read', 'clipboard-write'] });
  await host.enter('x'.repeat(17));
  await host.sees('1 to 16 visible characters');
  await host.enter('Ada');
  await host.press('Copy link');
  await host.sees('Link copied');

  const name = '<img src=x>WWWWW';
  const guest = await open(
    await host.page.evaluate(() => navigator.clipboard.readText()),
    smallPhone,
  );
  await guest.enter(name);
  await host.sees(name);
  await host.press('Walls');
  await guest.sees('Every second food builds a wall');
  await host.press('I’m ready');
  await host.sees(`Waiting for ${name}`);
  await guest.press('I’m ready');

  // Nobody steers, but on a busy machine a page can fall silent and lose its snake to the bot.
  async function isVerified() {
    for (const { page } of [host, guest]) {
      if (await page.getByText('A bot has your snake').count())
        await page.keyboard.press('ArrowUp');
    }
    return guest.page.getByText('verified').count();
  }
  await expect.poll(isVerified, { interval: 250 }).toBe(1);
  await host.press('Replay round 1');
  const replay = await host.page.locator('dialog snake-game').getAttribute('replay');
  for (const { game } of [host, guest]) {
    expect(boardOf(await game())).toEqual(lastBoardOf({ replay: replay! }));
  }
  const replayed = () =>
    host.page.locator('dialog snake-game').evaluate(({ game }: any) => game.tick);
  await expect.poll(replayed).toBe((await host.game()).tick);
  await host.press('Close');
  await Promise.all([host.expectAccessible(), guest.expectAccessible()]);

  await guest.press('Rematch');
  await host.press('Rematch');
  await guest.page.getByRole('timer').waitFor();
  await server.kill('SIGTERM');
  await Promise.all([host, guest].map(({ sees }) => sees('The server has shut down.')));
  await host.press('Join again');
  await host.sees('The server cannot be reached');
  await guest.press('Leave');
  await guest.sees('Make a room and send its link');
});

test('over a slow line a key shows on the next tick, and a reload gives the snake back', async () => {
  const line = await startLine((await serve()).url, jitter(1));
  onTestFinished(line.close);
  const { page, board, enter, press, sees, game } = await open(line.url);
  await enter('Ada');
  await press('Zen');
  await press('Add a bot');
  await press('Start now');
  await expect.poll(async () => (await game()).tick).toBeGreaterThan(0);

  await page.reload();
  await sees('A bot has your snake');
  await board.evaluate((element: any) => {
    element.addEventListener('snake-turn', () => {
      const { tick, snakes } = element.game;
      const note = () =>
        (element.seen = [element.game.tick - tick, element.game.snakes[0].direction]);
      element.before = snakes[0].direction;
      element.addEventListener('snake-tick', note, { once: true });
    });
  });
  /** A key may come when the bot has just turned the snake its way, or when the page is stalled. */
  async function turnsAtOnce() {
    const isLevel = /left|right/.test((await game()).snakes[0].direction);
    await board.evaluate((element: any) => delete element.seen);
    await page.keyboard.press(isLevel ? 'ArrowUp' : 'ArrowLeft');
    await expect.poll(() => board.evaluate(({ seen }: any) => seen)).toBeDefined();
    const [before, ticks, after] = await board.evaluate(({ before, seen }: any) => [
      before,
      ...seen,
    ]);
    return ticks === 1 && after !== before && after === (isLevel ? 'up' : 'left');
  }
  // The first key takes the snake from the bot.
  await turnsAtOnce();
  await sees('Outlast the others');
  await expect.poll(turnsAtOnce).toBe(true);

  line.set('cut');
  await sees('No connection');
  line.set('up');
  await sees('A bot has your snake');
  await page.reload();
  await sees('A bot has your snake');
  expect(await page.locator('.seats bdi').allInnerTexts()).toEqual([
    'Ada',
    'Bot 1',
    'Free seat',
    'Free seat',
  ]);
});

test('a link to a closed room says so, and a server that is down does too', async () => {
  const server = await serve();
  const { enter, press, sees, expectAccessible } = await open(
    `${server.url}?room=gone`,
    smallPhone,
  );
  await enter('Ada');
  await sees('This room has closed');
  await expectAccessible();
  await server.kill();
  await press('Make a new room');
  await sees('The server cannot be reached');
});
