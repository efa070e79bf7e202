// Plays the built single file, with its default theme, in the oldest Firefox that we support.
import { afterAll, beforeAll, expect, it } from 'vitest';
import { floor } from '../../src/lint/floor.js';
import { launchFirefox } from './webdriver.js';

declare const heard: string[];

let firefox: Awaited<ReturnType<typeof launchFirefox>>;

beforeAll(async () => {
  firefox = await launchFirefox();
  await firefox.open(new URL('page.html', import.meta.url).href);
});
afterAll(() => firefox?.close());

const patiently = { timeout: 30_000 };

/** What the screen shows at the middle of the snake's neck, the food and an empty cell. */
async function colorsOnScreen(): Promise<Record<'snake' | 'food' | 'board', number[]>> {
  return firefox.run(
    async (png: string) => {
      const { game, shadowRoot } = document.querySelector<any>('snake-game');
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const { width, height } = image;
      const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext(
        '2d',
      )!;
      pen.drawImage(image, 0, 0);
      const box = shadowRoot.querySelector('canvas').getBoundingClientRect();
      const size = box.width / game.cols;
      const at = ({ x, y }) => [
        ...pen.getImageData(box.x + (x + 0.5) * size, box.y + (y + 0.5) * size, 1, 1).data,
      ];
      const { head } = game.snakes[0];
      return {
        snake: at({ x: head.x - 1, y: head.y }),
        food: at(game.food[0]),
        board: at({ x: 0, y: 0 }),
      };
    },
    await firefox.screenshot(),
  );
}

const strongest = ([red, green, blue]: number[]) =>
  ['red', 'green', 'blue'][[red, green, blue].indexOf(Math.max(red, green, blue))];

it('runs in the Firefox of the floor', () => {
  expect(parseInt(firefox.version)).toBe(floor.get('firefox'));
});

it('eats, ends and starts again by real keys', async () => {
  const events = () => firefox.run(() => heard);
  await firefox.run(() => document.querySelector<any>('snake-game').focus());
  // The seed puts one food in the snake's way to the right wall.
  await firefox.press('ArrowRight');
  await expect.poll(events, patiently).toEqual(['snake-start', 'snake-eat', 'snake-end']);

  // An end screen ignores keys for a moment.
  const restart = async () => (await firefox.press('Space'), (await events())[3]);
  await expect.poll(restart, { ...patiently, interval: 300 }).toBe('snake-start');
  await firefox.press('ArrowUp');
  const ending = () =>
    firefox.run(() => {
      const { result, snakes } = document.querySelector<any>('snake-game').game;
      return [result?.reason, snakes[0].head.y];
    });
  await expect.poll(ending, patiently).toEqual(['wall', 0]);
  expect((await events()).filter((type: string) => type.includes('error'))).toEqual([]);
});

it('shows a blue snake and red food on a green board', async () => {
  await firefox.run(() => {
    const element = document.querySelector<any>('snake-game');
    element.speed = 0.1;
    element.restart();
  });
  const hues = async () =>
    Object.entries(await colorsOnScreen()).map(([name, color]) => [name, strongest(color)]);
  await expect
    .poll(async () => Object.fromEntries(await hues()), patiently)
    .toEqual({ snake: 'blue', food: 'red', board: 'green' });
});
