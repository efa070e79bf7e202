import { encodeReplay, verifyReplay } from '@snake/core';
import { launchChromium, serveFolder } from '@snake/tooling/pages';
import { build } from 'vite';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { createDungeon, door, dungeon, quest } from '../src/dungeon.js';
import { nextMove } from './route.js';

const seed = 'vault';
const arrows = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };

await build({ logLevel: 'error' });
const site = await serveFolder('dist');
const browser = await launchChromium({ args: ['--enable-unsafe-swiftshader'] });
afterAll(() => Promise.all([browser.close(), site.close()]));

/** Opens the page with its clock stopped, so that the machine's load cannot change the game. */
async function open(device = {}) {
  const page = await browser.newPage({ viewport: { width: 480, height: 520 }, ...device });
  onTestFinished(() => page.close());
  await page.clock.pauseAt('2030-01-01');
  await page.goto(`${site.url}?seed=${seed}`);
  const status = () => page.getByRole('status').innerText();
  const frame = (ms = 80) => page.clock.fastForward(ms);
  await expect.poll(() => frame().then(status), { timeout: 60_000 }).toContain('Eat mushrooms');

  const board = (await page.locator('canvas').boundingBox())!;
  const side = board.width / 19;
  /** A picture of the middle of one cell. */
  const look = async ({ x, y }: typeof door) => {
    const clip = { x: board.x + (x + 0.3) * side, y: board.y + (y + 0.3) * side };
    return (await page.screenshot({ clip: { ...clip, width: 8, height: 8 } })).toString('base64');
  };
  return { page, status, frame, look, board };
}

test('real keys take the key, open the door and win', async () => {
  const { page, status, frame, look } = await open();
  const floor = await look({ x: 10, y: 6 });
  // The same game, played here, tells the test what the page holds.
  const twin = createDungeon(seed);
  const quests = new Set<string>();

  await page.keyboard.press('Space');
  twin.start();
  const shutDoor = await look(door);
  while (!twin.result) {
    const direction = nextMove(twin);
    if (direction && twin.turn(direction)) await page.keyboard.press(arrows[direction]);
    twin.advance(twin.tickMs);
    await frame(twin.tickMs / 2);
    await frame(twin.tickMs / 2);
    expect(await status()).toBe(quest(twin));
    quests.add(quest(twin));
  }

  expect(twin.result).toEqual({ reason: 'target', winner: 0 });
  expect(verifyReplay(encodeReplay(twin), { seed, modes: [dungeon] })).toMatchObject({
    ok: true,
    score: 5,
  });
  expect([...quests].join()).toMatch(/key has appeared.*door is open.*hoard is yours/);
  expect(await look(door)).not.toBe(shutDoor);

  await page.keyboard.press('Space');
  await frame();
  expect([await look(door), await look({ x: 10, y: 6 })]).toEqual([shutDoor, floor]);
});

test('a swipe steers, and the snake glides between ticks', async () => {
  const { page, status, frame, look, board } = await open();
  const above = { x: 3, y: 5 };
  const floor = await look(above);
  await page.mouse.move(board.x + 200, board.y + 200);
  await page.mouse.down();
  await page.mouse.move(board.x + 200, board.y + 150);
  await page.mouse.up();

  await frame();
  await frame();
  expect(await look(above)).toBe(floor);
  await frame();
  expect(await look(above)).not.toBe(floor);

  await page.mouse.click(board.x + 200, board.y + 200);
  await frame();
  expect(await status()).toBe('Paused');
});

test('on a phone, a swipe below the canvas steers and a tap there pauses', async () => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const { page, status, frame, look, board } = await open(phone);
  const above = { x: 3, y: 5 };
  const floor = await look(above);
  const touch = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  const y = board.y + board.height + 200;
  await send('touchStart', { x: 200, y });
  for (let moved = 6; moved <= 60; moved += 6) await send('touchMove', { x: 200, y: y - moved });
  await send('touchEnd');

  for (let frames = 0; frames < 3; frames++) await frame();
  expect(await look(above)).not.toBe(floor);
  await page.touchscreen.tap(200, y);
  await frame();
  expect(await status()).toBe('Paused');
});
