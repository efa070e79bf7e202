import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { restoreGame } from '@snake/core';
import { createGreedy } from '@snake/core/bots';
import { launchChromium } from '@snake/tooling/pages';
import { build } from 'vite';
import { afterAll, expect, onTestFinished, test } from 'vitest';

// Under vitest this builds React for development, where StrictMode mounts everything twice.
await build({ logLevel: 'error' });
const folder = mkdtempSync(join(tmpdir(), 'leaderboard-'));
const browser = await launchChromium();
afterAll(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

async function startServer(port = '0') {
  const args = ['--import', 'tsx', 'server/main.ts', '--port', port, '--db', join(folder, 'db')];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exit = once(child, 'exit');
  const kill = async () => void (child.kill('SIGKILL'), await exit);
  onTestFinished(kill);
  const [line] = await once(child.stdout, 'data');
  return { url: new URL(/http:\S+/.exec(String(line))![0]), kill };
}

test('a game is played, saved across a crash of the server, listed and watched', async () => {
  let server = await startServer();
  expect(server.url.hostname).toBe('127.0.0.1');
  const page = await browser.newPage();
  const faults: string[] = [];
  const seeds: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (line) => {
    if (!/^Lit is in dev mode|React DevTools|ERR_CONNECTION/.test(line.text()))
      faults.push(line.text());
  });
  page.on('response', async (response) => {
    if (response.url().endsWith('/seeds')) seeds.push((await response.json()).seed);
  });
  // The page's clock moves only when told to, so that the machine's load cannot change the game.
  await page.clock.pauseAt('2030-01-01');
  await page.goto(server.url.href);
  const element = page.locator('snake-game').first();
  const read = async () => restoreGame(await element.evaluate((game: any) => game.snapshot()));

  await page.getByText('Play', { exact: true }).click();
  await expect.poll(async () => (await read()).status).toBe('playing');
  const startedAt = Date.now();
  let game = await read();
  await expect.poll(() => seeds).toEqual([game.seed]);

  for (; !game.result; game = await read()) {
    const move = game.score < 1 && createGreedy()(game, 0);
    if (move) await page.keyboard.press(`Arrow${move[0]!.toUpperCase()}${move.slice(1)}`);
    await page.clock.fastForward(game.tickMs);
  }
  await expect.poll(() => Date.now() - startedAt).toBeGreaterThan(game.elapsedMs);

  // Neither the run nor its seed is lost while the server is down.
  const name = '<img src=x> wasd & co';
  await server.kill();
  await page.getByLabel('Your name').pressSequentially(`${name}\n`);
  await expect.poll(() => page.getByRole('alert').innerText()).toContain('cannot be reached');
  server = await startServer(server.url.port);
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByText('Saved. You are number 1.').waitFor();

  await page.clock.fastForward(2000);
  await page.getByText('Play again').click();
  await expect.poll(async () => (await read()).seed).toSatisfy((seed) => seed === seeds[1]);
  expect(new Set(seeds).size).toBe(2);

  await server.kill();
  await startServer(server.url.port);
  await page.reload();
  expect(await page.locator('li bdi').innerText()).toBe(name);
  expect(await page.locator('li b').innerText()).toBe(String(game.score));

  await page.getByRole('button', { name: `Watch ${name}` }).click();
  const shown = () =>
    page.locator('dialog snake-game').evaluate(({ game }: any) => [game.status, game.score]);
  await expect.poll(() => page.clock.runFor(1000).then(shown)).toEqual(['over', game.score]);
  expect(faults).toEqual([]);
});
