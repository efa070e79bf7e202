import { expect } from 'chai';
import type { SnakeGame } from '@snake/element';
import { browser, emulateMedia, needs, setPixelRatio } from '@snake/tooling/commands';
import {
  canvasOf,
  changedCells,
  colorAt,
  countCalls,
  loseContext,
  pixels,
  share,
  stage,
  themeColor,
  until,
} from './paint-stage.js';
import { frames, observersReport, setTabHidden, stub } from './player.js';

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

function expectSharp(element: SnakeGame, scale = 1): void {
  const canvas = canvasOf(element);
  const shownWidth = parseFloat(getComputedStyle(canvas).width) * scale;
  expect(shownWidth * devicePixelRatio).to.be.closeTo(canvas.width, 0.1);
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

  for (const style of ['transform: scale(2)', 'zoom: 2', 'scale: 2; transition: scale 50ms']) {
    it(`is sharp in a parent that takes "${style}"`, async () => {
      const element = await stage({ length: 9 }, 300);
      element.parentElement!.style.cssText += style;
      await until(() => canvasOf(element).width > 400);
      await frames(10);
      expectSharp(element, 2);
    });
  }

  it('looks up a hidden zoom again when that is set, and not when any style is', async () => {
    // As in Safari, which does not say what an element's zoom is.
    stub(Element.prototype, 'currentCSSZoom', undefined);
    Reflect.deleteProperty(Element.prototype, 'currentCSSZoom');
    const element = await stage({}, 300);
    const lookUps = countCalls(window, 'getComputedStyle');
    const { style } = document.documentElement;
    for (const top of [1, 2]) {
      style.setProperty('--scroll', `${top}`);
      await observersReport();
    }
    style.removeProperty('--scroll');
    expect(lookUps.calls).to.equal(0);
    element.parentElement!.style.zoom = '2';
    await observersReport();
    expect(lookUps.calls).to.be.above(0);
  });

  it('loses no pixels in a dialog that grows as it opens', async () => {
    const element = await stage({ length: 9 }, 300);
    const { width } = canvasOf(element);
    element.parentElement!.style.transform = 'scale(0.2)';
    await frames(4);
    expect(canvasOf(element).width).to.equal(width);
    expect(canvasOf(element).style.imageRendering).to.equal('');
  });

  for (const [width, height, zoom] of [
    [390, 6000, 3],
    [5000, 5000, 1],
  ]) {
    it(`stays within what a phone can draw in ${width}x${height} at ${zoom} times`, async () => {
      const style = `height: ${height}px; scale: ${zoom}`;
      const element = await stage({ gridSize: 'fill', style }, width);
      const canvas = canvasOf(element);
      expect(canvas.width * canvas.height).to.be.within(4e6, 4096 ** 2);
      expect(canvas.height).to.be.at.most(16_384);
      expectFit(element);
    });
  }

  it('is a plain one', async () => {
    const context = canvasOf(await stage()).getContext('2d')!;
    expect(context.getContextAttributes?.().desynchronized).not.to.equal(true);
  });

  it('is repainted after it was wiped in a hidden tab', async () => {
    const element = await stage();
    const before = pixels(element);
    setTabHidden(true);
    canvasOf(element).getContext('2d')!.reset();
    setTabHidden(false);
    expect(changedCells(before, pixels(element), 20)).to.deep.equal([]);
  });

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
