import { presets } from '@snake/core';
import { expect, it } from 'vitest';
import { attributesOf, button, expectGame, home, open } from './visitor.js';

it('pictures every preset in mid-game, standing still', async () => {
  const page = await open(`${home}#presets`);
  await page.locator('.still canvas').nth(6).waitFor();
  const stills = await page
    .locator('preset-gallery snake-game')
    .evaluateAll((all) =>
      all.map(({ preset, game }: any) => [preset, game.status, game.snakes[0].eaten > 5]),
    );
  expect(stills.sort()).toEqual(
    Object.keys(presets)
      .sort()
      .map((name) => [name, 'paused', true]),
  );
});

it('hands a picked preset to the keyboard', async () => {
  const page = await open();
  await button(page, 'Play rabbit').click();
  await expect.poll(() => attributesOf(page)).toEqual({ preset: 'rabbit' });
  await page.keyboard.press('ArrowDown');
  await expectGame(page, (game) => [game.status, game.snakes[0].head.y]).toEqual(['over', 28]);
});

it('shows the solver filling a board', async () => {
  const page = await open(`${home}#solver`);
  await page.getByLabel('12 × 8').click();
  await page.getByLabel('1,000').click();
  const lastWin = page.locator('dt:text("Last win") + dd');
  await expect.poll(() => lastWin.textContent()).toMatch(/^[\d,]{3,}$/);
});

it("goes on with the solver's run after a pause", async () => {
  const page = await open(`${home}#solver`);
  const run = () =>
    page
      .locator('solver-demo snake-game')
      .evaluate(({ game }: any) => ({ seed: game.seed, tick: game.tick, status: game.status }));
  await page.getByLabel('20', { exact: true }).click();
  await expect.poll(async () => (await run()).tick).toBeGreaterThan(5);
  await page.locator('#solver').getByRole('button', { name: 'Pause' }).click();
  const { seed, tick, status } = await run();
  expect(status).toBe('paused');

  await page.locator('#solver').getByRole('button', { name: 'Play' }).click();
  await expect.poll(async () => (await run()).tick).toBeGreaterThan(tick + 20);
  expect(await run()).toMatchObject({ seed, status: 'playing' });
});

it('lets a visitor who prefers stillness start the solver, and change its board', async () => {
  const page = await open(`${home}#solver`, { reducedMotion: 'reduce' });
  const read = () =>
    page.locator('solver-demo snake-game').evaluate(({ game }: any) => [game.cols, game.status]);
  expect(await read()).toEqual([18, 'ready']);
  await page.locator('#solver').getByRole('button', { name: 'Play' }).click();
  await expect.poll(read).toEqual([18, 'playing']);
  await page.getByLabel('30 × 20').click();
  await expect.poll(read).toEqual([30, 'ready']);
});
