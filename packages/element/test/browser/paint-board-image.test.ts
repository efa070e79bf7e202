import { expect } from 'chai';
import type { SnakeGame } from '@snake/element';
import { needs, emulateMedia } from '@snake/tooling/commands';
import {
  canvasOf,
  colorAt,
  drawInSoftware,
  expectFreshPaint,
  holdFrames,
  pixels,
  share,
  stage,
  themeColor,
  themeNames,
  until,
} from './paint-stage.js';

const image = 'linear-gradient(red, blue)';
const style = `--snake-board-image: ${image}`;
const map = '#....\n..>..\n.....';
const bare = { x: 4, y: 0 };

const showsImage = (element: SnakeGame) =>
  colorAt(element, bare)[3] === 0 &&
  getComputedStyle(canvasOf(element)).backgroundImage.includes('gradient');

describe('a board image', () => {
  it('comes and goes with its property, while nothing else changes', async () => {
    const element = await stage({ map, food: 0 });
    const board = themeColor(element, 'board');
    for (const none of ['none', '']) {
      element.style.setProperty('--snake-board-image', image);
      await until(() => showsImage(element));
      element.style.setProperty('--snake-board-image', none);
      await until(() => `${colorAt(element, bare)}` === `${board}`);
    }
  });

  for (const theme of themeNames)
    it(`has a rim of the board's colour between it and each wall and food: ${theme}`, async () => {
      const element = await stage({ map, theme, style });
      const board = themeColor(element, 'board');
      expect(showsImage(element)).to.equal(true);
      for (const [cell, color] of [
        [{ x: 0, y: 0 }, 'wall'],
        [element.game.food[0], 'food'],
      ] as const) {
        const picture = pixels(element, cell);
        const { data, width } = picture;
        const [near, middle, far] = [2, width >> 1, width - 3];
        for (const [x, y] of [
          [near, middle],
          [far, middle],
          [middle, near],
          [middle, far],
        ]) {
          const start = 4 * (y * width + x);
          // A shadow or a halo may tint it.
          const off = board.map((value, channel) => Math.abs(value - data[start + channel]));
          expect(Math.max(...off), `${color} at ${x}, ${y}`).to.be.below(64);
        }
        expect(share(picture, themeColor(element, color)), color).to.be.above(0.15);
      }
    });

  it('shows again where the snake has been', async () => {
    drawInSoftware();
    const element = await stage({ map, style, food: 0, length: 2, wrap: true, speed: 5 });
    const frame = holdFrames();
    element.start();
    element.turn('down');
    for (let frames = 0; frames < 8; frames++) {
      frame(70);
      expectFreshPaint(element, `frame ${frames}`);
    }
    expect(share(pixels(element, { x: 1, y: 1 }), [0, 0, 0, 0])).to.equal(1);
  });

  it('gives way to forced colours', async function () {
    needs(this, 'media');
    const element = await stage({ map, food: 0, style: '--snake-board-image: url("data:,")' });
    expect(colorAt(element, bare)[3]).to.equal(0);
    await emulateMedia({ forcedColors: 'active' });
    await until(() => `${colorAt(element, bare)}` === `${themeColor(element, 'board')}`);
  });
});
