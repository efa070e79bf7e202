// Follows the guide as a reader does: saves its files, starts its server, and plays.
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGame, encodeReplay, type GameOptions } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../../src/pages.js';
import { root } from '../../src/workspace.js';
import { scratchFolder } from '../release/scratch.js';
import { snippets } from './markup.js';

const [markup, pageScript, serverScript] = snippets('html', 'js')
  .filter(({ place }) => place.startsWith('docs/promo-game.md'))
  .map(({ code }) => code);

/** Gives the server a free port, known seeds, and a clock that only a message moves. */
const harness = `
  import { Server } from 'node:net';
  let [now, ids] = [0, 0];
  Date.now = () => now;
  crypto.randomUUID = () => String(++ids).padStart(8, '0');
  process.on('message', (ms) => process.send((now += ms)));
  const { listen } = Server.prototype;
  Server.prototype.listen = function (_, host) {
    return listen.call(this, 0, host, () => process.send(this.address().port));
  };`;

const folder = scratchFolder();
let server: ChildProcess;
let site: string;

beforeAll(async () => {
  const file = (name: string) => join(folder, 'public', name);
  cpSync(join(root, 'packages/element/dist/snake-game.min.js'), file('snake-game.min.js'));
  for (const [image] of markup.matchAll(/images\/[\w.-]+/g))
    cpSync(join(root, 'docs', image), file(image));
  writeFileSync(file('index.html'), markup);
  writeFileSync(file('promo.js'), pageScript);
  buildSync({
    stdin: { contents: harness + serverScript, resolveDir: join(root, 'packages/tooling') },
    bundle: true,
    platform: 'node',
    format: 'esm',
    outfile: join(folder, 'server.mjs'),
  });
  server = fork('server.mjs', { cwd: folder, execArgv: [] });
  site = `http://127.0.0.1:${(await once(server, 'message'))[0]}/`;
});
afterAll(() => void server.kill());

async function letPass(ms: number) {
  server.send(ms);
  await once(server, 'message');
}

const ask = async (path: string) => (await fetch(site + path, { method: 'POST' })).text();

const rules = { cols: 15, rows: 15, lives: 3, maxMs: 60_000, targetScore: 10 };

/** A bot's win: its replay, and its move on each tick. */
function win(options: GameOptions, extraPoints = 0) {
  const game = createGame({ ...rules, ...options });
  const bot = createSurvivor();
  const moves = [];
  if (extraPoints) game.edit({ type: 'score', by: extraPoints });
  while (!game.result) {
    moves.push(bot(game, 0));
    if (moves.at(-1)) game.turn(moves.at(-1));
    game.step();
  }
  expect(game.status).toBe('won');
  return { replay: encodeReplay(game), moves };
}

it('asks for no more than thirty lines of script', () => {
  const lines = `${pageScript}\n${serverScript}`.split('\n').filter(Boolean);
  expect(lines.length).toBeLessThanOrEqual(30);
});

it('shows a coupon to a player who wins, and has a new seed for the next game', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const complaints: string[] = [];
  page.on('pageerror', ({ message }) => complaints.push(message));
  page.on('console', (line) => line.type() === 'warning' && complaints.push(line.text()));
  await page.goto(site);
  const tag = page.locator('snake-game');
  // Each game is paused as it starts, so that only this test moves it.
  await tag.evaluate((element: any) =>
    element.addEventListener('snake-start', () => element.pause()),
  );
  const play = async () => {
    await page.locator('[part~=play-button]').click();
    await page.waitForFunction(
      () => (document.querySelector('snake-game') as any).game.status === 'paused',
    );
    return tag.evaluate((element: any) => element.game.seed as string);
  };

  const seed = await play();
  await letPass(60_000);
  await tag.evaluate((element: any, moves) => {
    element.resume();
    for (const move of moves) {
      if (move) element.turn(move);
      element.step();
    }
  }, win({ seed }).moves);
  await page.getByText(/^SWEET-\w{8}$/).waitFor();
  // A card ignores presses for half a second after the end.
  await page.waitForTimeout(600);
  expect(await play()).not.toBe(seed);
  expect(complaints).toEqual([]);
});

it('has one coupon for each seed, and none before the game could have been played', async () => {
  const seeds = [await ask('seed'), await ask('seed')];
  const [first, second] = seeds.map((seed) => `win/${seed}/${win({ seed }).replay}`);
  expect(await ask(first)).toBe('No coupon');
  await letPass(60_000);
  const coupon = await ask(first);
  expect([coupon, await ask(first)]).toEqual([expect.stringMatching(/^SWEET-/), coupon]);
  expect(await ask(second)).toMatch(new RegExp(`^(?!${coupon})SWEET-`));
});

it('has none for a loss, other rules, an edit, another seed or no replay', async () => {
  const seed = await ask('seed');
  await letPass(60_000);
  const lost = createGame({ ...rules, seed });
  while (!lost.result) lost.step();
  for (const claim of [
    `${seed}/${encodeReplay(lost)}`,
    `${seed}/${win({ seed, lives: 9 }).replay}`,
    `${seed}/${win({ seed, maxMs: 90_000 }).replay}`,
    `${seed}/${win({ seed }, 9).replay}`,
    `${seed}/${win({ seed: 'mine' }).replay}`,
    `mine/${win({ seed: 'mine' }).replay}`,
    seed,
    '',
  ])
    expect(await ask(`win/${claim}`), claim).toBe('No coupon');
});
