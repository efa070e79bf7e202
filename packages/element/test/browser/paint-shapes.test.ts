import { expect } from 'chai';
import { directions, type Cell } from '@snake/core';
import type { SnakeGame } from '@snake/element';
import { emulateMedia, needs } from '@snake/tooling/commands';
import {
  clearStage,
  colorAt,
  contrast,
  countCalls,
  pixels,
  resolve,
  share,
  stage,
  themeColor,
  until,
} from './paint-stage.js';

/** A cell in two tones: what stands out from the board, and what does not. */
function silhouette(element: SnakeGame, cell: Cell): boolean[] {
  const { data } = pixels(element, cell);
  const board = themeColor(element, 'board');
  return Array.from(
    { length: data.length / 4 },
    (_, i) => contrast([...data.slice(4 * i, 4 * i + 3)], board) > 3,
  );
}

function expectAllDifferent(shapes: Record<string, boolean[]>): void {
  const entries = Object.entries(shapes);
  for (const [i, [name, shape]] of entries.entries()) {
    for (const [other, otherShape] of entries.slice(0, i)) {
      const differing = shape.filter((inked, pixel) => inked !== otherShape[pixel]).length;
      expect(differing / shape.length, `${name} against ${other}`).to.be.above(0.015);
    }
  }
}

const foodKinds = [
  ...['apple', 'b', 'c', 'd', 'e', 'f'].map((kind) => ({ kind })),
  { kind: 'poison', deadly: true },
  { kind: 'venom', deadly: true },
  { kind: 'star', every: 5 },
];

async function expectDistinctThings(theme: string) {
  const map = '#1212.....\n' + '..........\n'.repeat(6);
  const start = [2, 3, 4, 5].map((y) => ({ x: 7, y, direction: 'right' }));
  const rules = { map, start, length: 7, food: 0, foodKinds };
  const element = await stage({ theme, rules }, 500);
  foodKinds.forEach(({ kind }, x) => element.edit({ type: 'add-food', kind, cell: { x, y: 1 } }));
  await element.updateComplete;
  const cells = {
    floor: { x: 9, y: 0 },
    wall: { x: 0, y: 0 },
    'portal 1': { x: 1, y: 0 },
    'portal 2': { x: 2, y: 0 },
    head: { x: 7, y: 2 },
    ...Object.fromEntries(start.map(({ y }, player) => [`player ${player}`, { x: 5, y }])),
    ...Object.fromEntries(foodKinds.map(({ kind }, x) => [kind, { x, y: 1 }])),
  };
  expectAllDifferent(
    Object.fromEntries(
      Object.entries(cells).map(([name, cell]) => [name, silhouette(element, cell)]),
    ),
  );
  return element;
}

describe('shapes', () => {
  for (const theme of ['light', 'dark', 'lcd', 'neon', 'contrast', 'fullpage']) {
    it(`tell snakes, foods, walls and portals apart without colour in ${theme}`, async () => {
      await expectDistinctThings(theme);
    });

    it(`show a head's heading in ${theme}`, async () => {
      const shapes: Record<string, boolean[]> = {};
      for (const direction of directions) {
        const start = [{ x: 3, y: 3, direction }];
        const element = await stage({
          theme,
          rules: { cols: 7, rows: 7, start, length: 1, food: 0 },
        });
        shapes[direction] = silhouette(element, start[0]);
        clearStage();
      }
      expectAllDifferent(shapes);
    });
  }

  it('tell them apart in forced colours, which win over the page’s', async function () {
    needs(this, 'media');
    await emulateMedia({ forcedColors: 'active' });
    const element = await expectDistinctThings('light');
    element.style.setProperty('--snake-body', 'pink');
    expect(themeColor(element, 'body')).to.deep.equal(resolve(element, 'CanvasText'));
    expect(colorAt(element, { x: 5, y: 2 })).to.deep.equal(resolve(element, 'CanvasText'));
    expect(colorAt(element, { x: 9, y: 0 })).to.deep.equal(resolve(element, 'Canvas'));
  });

  it('give a kind that is named after a fruit that fruit', async () => {
    const element = await stage({ rules: { cols: 8, rows: 8, foodKinds: [{ kind: 'grapes' }] } });
    expect(share(pixels(element, element.game.food[0]), themeColor(element, 'berry'))).to.be.above(
      0.2,
    );
  });

  it('show the time that a bonus has left', async () => {
    const foodKinds = [{ kind: 'apple' }, { kind: 'star', every: 5, lifetime: 4 }];
    const element = await stage({ rules: { cols: 8, rows: 8, wrap: true, food: 0, foodKinds } });
    const cell = { x: 0, y: 0 };
    element.edit({ type: 'add-food', kind: 'star', cell });
    let last = 1;
    for (let tick = 0; tick < 4; tick++) {
      element.step();
      const inked = share(pixels(element, cell), themeColor(element, 'bonus'));
      expect(inked).to.be.below(last);
      last = inked;
    }
    expect(last).to.equal(0);
  });

  it('cross out a dead snake’s eyes', async () => {
    const element = await stage({ motion: 'step', rules: { map: '....\n...>\n....', food: 0 } });
    const alive = silhouette(element, { x: 3, y: 1 });
    element.step();
    expectAllDifferent({ alive, dead: silhouette(element, { x: 3, y: 1 }) });
  });

  it('shrivel a dead rival, and draw food over its head', async () => {
    const map = '.......>\n..>.....\n..>.....';
    const element = await stage({ motion: 'step', rules: { map, food: 0 } });
    const width = () => share(pixels(element, { x: 6, y: 0 }), themeColor(element, 'body'));
    const living = width();
    element.step();
    expect(width()).to.be.within(living * 0.3, living * 0.7);
    element.edit({ type: 'add-food', cell: { x: 7, y: 0 } });
    await element.updateComplete;
    expect(colorAt(element, { x: 7, y: 0 })).to.deep.equal(themeColor(element, 'food'));
  });
});

describe('sprites', () => {
  const magenta = [255, 0, 255, 255];
  const image = (svg: string) =>
    `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" ${svg}</svg>`)}`;
  const square = image('viewBox="0 0 9 9"><rect width="9" height="9" fill="#f0f"/>');
  const cells = (element: SnakeGame) => ({
    head: element.game.snakes[0].head,
    body: element.game.snakes[0].tail,
    food: element.game.food[0],
  });

  for (const role of ['head', 'body', 'food'] as const) {
    it(`show an image as the ${role} once it loads, and go when unset`, async () => {
      const element = await stage({ gridSize: 10 });
      const filled = () => share(pixels(element, cells(element)[role]), magenta);
      element.setAttribute(`${role}-sprite`, square);
      await until(filled);
      expect(filled()).to.be.above(0.9);
      expect(share(pixels(element), magenta)).to.be.at.most(role === 'body' ? 0.02 : 0.01);
      element.removeAttribute(`${role}-sprite`);
      await element.updateComplete;
      expect(filled()).to.equal(0);
    });
  }

  it('turn a head image with the snake', async () => {
    const headSprite = image('width="8" height="8"><rect x="4" width="4" height="8" fill="#f0f"/>');
    const element = await stage({ gridSize: 10, headSprite });
    await until(() => share(pixels(element), magenta));
    element.turn('down');
    element.step();
    const { data, width, height } = pixels(element, cells(element).head);
    const upperHalf = new ImageData(data.slice(0, 4 * width * (height >> 1)), width);
    expect(share(upperHalf, magenta)).to.equal(0);
    expect(share(pixels(element), magenta)).to.be.above(0.004);
  });

  it('show an emoji in place of the fruit, but never of a poison', async () => {
    const rules = {
      cols: 10,
      rows: 10,
      foodKinds: [{ kind: 'poison', deadly: true }, { kind: 'apple' }],
      food: 0,
    };
    const element = await stage({ rules, foodSprite: '🔵' });
    element.edit({ type: 'add-food', kind: 'apple', cell: { x: 0, y: 0 } });
    element.edit({ type: 'add-food', kind: 'poison', cell: { x: 2, y: 0 } });
    await element.updateComplete;
    const emoji = pixels(element, { x: 0, y: 0 });
    expect(share(emoji, themeColor(element, 'food'))).to.equal(0);
    expect(share(emoji, themeColor(element, 'board'))).to.be.below(0.95);
    expect(share(pixels(element, { x: 2, y: 0 }), themeColor(element, 'poison'))).to.be.above(0.2);
  });

  it('repaint only the food when a page gives new functions, and load no image again', async () => {
    const element = await stage({ gridSize: 40, length: 18, headSprite: square });
    await until(() => share(pixels(element), magenta));
    const { head, food } = cells(element);
    const fills = countCalls(CanvasRenderingContext2D.prototype, 'fillRect');
    const lookUps = countCalls(window, 'getComputedStyle');

    for (const color of ['red', 'blue']) {
      const apple = (context) => {
        context.fillStyle = color;
        context.fillRect(-50, -50, 100, 100);
      };
      const wanted = resolve(element, color);
      fills.calls = lookUps.calls = 0;
      element.sprites = { apple };
      await element.updateComplete;
      expect(fills.calls).to.be.within(1, 25);
      expect(lookUps.calls).to.equal(0);
      expect(colorAt(element, food)).to.deep.equal(wanted);
      expect(colorAt(element, head)).to.deep.equal(magenta);
    }
  });

  it('report an image that fails, once, and keep the built-in picture', async () => {
    const element = await stage({ gridSize: 10 });
    const attributes: unknown[] = [];
    element.addEventListener('snake-error', ({ detail }) => attributes.push(detail.attribute));
    element.foodSprite = 'data:image/png,broken';
    await until(() => attributes.length);
    element.restart();
    element.pause();
    expect(colorAt(element, cells(element).food)).to.deep.equal(themeColor(element, 'food'));
    expect(attributes).to.deep.equal(['food-sprite']);
  });
});
