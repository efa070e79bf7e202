import { expect } from 'chai';
import type { SnakeGame } from '@snake/element';
import { browser, emulateMedia, needs, setPixelRatio } from '@snake/tooling/commands';
import {
  canvasOf,
  changedCells,
  colorAt,
  loseContext,
  pixels,
  share,
  stage,
  themeColor,
  until,
} from './paint-stage.js';

function expectFit(element: SnakeGame): void {
  const canvas = canvasOf(element);
  const shown = canvas.getBoundingClientRect();
  const box = canvas.parentElement!.getBoundingClientRect();
  const { cols, rows } = element.game;
  expect(shown.width / cols).to.be.closeTo(shown.height / rows, 0.01);
  expect(shown.left - box.left)
    .to.be.above(-0.1)
    .and.closeTo(box.right - shown.right, 1.1);
  expect(shown.top - box.top)
    .to.be.above(-0.1)
    .and.closeTo(box.bottom - shown.bottom, 1.1);
  expect(Math.max(shown.width / box.width, shown.height / box.height)).to.be.above(0.85);
}

function expectSharp(element: SnakeGame): void {
  const canvas = canvasOf(element);
  expect(canvas.getBoundingClientRect().width * devicePixelRatio).to.be.closeTo(canvas.width, 0.1);
  expect(canvas.width % element.game.cols).to.equal(0);
  // Bare cells are one colour from edge to edge, and a straight body is the same in every column.
  expect(share(pixels(element, { x: 0, y: 0 }), themeColor(element, 'board'))).to.equal(1);
  expect(share(pixels(element, { x: 1, y: 0 }), colorAt(element, { x: 1, y: 0 }))).to.equal(1);
  const { head } = element.game.snakes[0];
  const stretch = pixels(element, { x: head.x - 2, y: head.y });
  const rowsOfBody = share(stretch, themeColor(element, 'body')) * stretch.height;
  expect(rowsOfBody)
    .to.be.above(stretch.height / 2)
    .and.closeTo(Math.round(rowsOfBody), 1e-9);
}

describe('the canvas', () => {
  for (const width of [320, 333.3, 517]) {
    it(`fits ${width} px with sharp, square cells`, async () => {
      const element = await stage({ gridSize: '23x14', length: 9 }, width);
      expectFit(element);
      expectSharp(element);
    });
  }

  for (const ratio of [1.25, 1.5, 2, 2.625, 3]) {
    it(`stays sharp when the pixel ratio becomes ${ratio} with no resize`, async function () {
      needs(this, 'pixelRatio');
      const element = await stage({ length: 9 }, 333);
      const { width } = canvasOf(element);
      await setPixelRatio(ratio);
      // Unlike a real change, Chromium's emulated one leaves media queries alone until one is emulated.
      if (browser === 'chromium') await emulateMedia({ colorScheme: 'dark' });
      await until(() => canvasOf(element).width !== width);
      expectFit(element);
      expectSharp(element);
    });
  }

  it('follows a resize, and leaves the game as it was', async () => {
    const element = await stage({ length: 9 }, 500);
    element.step();
    element.pause();
    const saved = element.snapshot();
    element.parentElement!.style.width = '320px';
    await until(() => canvasOf(element).width < 320);
    expectFit(element);
    expectSharp(element);
    expect(element.snapshot()).to.deep.equal(saved);
  });

  for (const gridSize of ['200x200', '1024x1024', '1024x2', '2x1024']) {
    it(`fits a board of ${gridSize} in 320 px, with the snake on it`, async () => {
      const element = await stage({ gridSize }, 320);
      expectFit(element);
      const { head } = element.game.snakes[0];
      expect(share(pixels(element, head), themeColor(element, 'head'))).to.equal(1);
    });
  }

  it('is painted once a hidden game is shown', async () => {
    const element = await stage({ length: 9 });
    element.hidden = true;
    await until(() => !canvasOf(element).offsetWidth);
    element.theme = 'dark';
    await element.updateComplete;
    element.hidden = false;
    await until(() => share(pixels(element), themeColor(element, 'board')) > 0.4);
    expectSharp(element);
  });

  it('is repainted when its context is restored while paused', async () => {
    const element = await stage();
    element.step();
    element.pause();
    const before = pixels(element);
    loseContext(element);
    expect(changedCells(before, pixels(element), 20)).to.deep.equal([]);
    expect(share(before, themeColor(element, 'body'))).to.be.above(0);
  });
});
