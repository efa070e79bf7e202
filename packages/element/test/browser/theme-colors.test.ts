import { expect } from 'chai';
import type { SnakeGame } from '@snake/element';
import { emulateMedia, needs } from '@snake/tooling/commands';
import { themes } from '../../src/theme/themes.js';
import {
  changedCells,
  colorAt,
  contrast,
  pixels,
  resolve,
  share,
  stage,
  themeColor,
  themeNames,
  until,
} from './paint-stage.js';

const corner = { x: 0, y: 0 };
const checked = { x: 1, y: 0 };
const small = { gridSize: 10, length: 5, food: 0 };
const neck = { x: 4, y: 5 };
const hex = (color: number[]) =>
  `#${color
    .slice(0, 3)
    .map((part) => part.toString(16).padStart(2, '0'))
    .join('')}`;

/** Waits, with the game idle, until a cell's centre has a CSS colour. */
async function expectToBecome(element: SnakeGame, cell: typeof corner, color: string) {
  const wanted = resolve(element, color);
  await until(() => colorAt(element, cell).every((part, i) => Math.abs(part - wanted[i]) <= 1));
  expect(element.game.status).to.equal('ready');
}

describe('each built-in theme', () => {
  it('is covered by these tests', () => {
    expect(Object.keys(themes)).to.have.members(themeNames);
  });

  for (const theme of themeNames) {
    it(`${theme} has 3:1 on the board and 4.5:1 for text`, async () => {
      const element = await stage({ ...small, theme });
      const ratio = (a: string, b: string) =>
        contrast(themeColor(element, a), themeColor(element, b));
      const things =
        'body body-2 body-3 body-4 head bend growth food berry leaf bonus poison wall portal focus';
      for (const thing of things.split(' '))
        for (const cell of [corner, checked])
          expect(
            contrast(themeColor(element, thing), colorAt(element, cell)),
            thing,
          ).to.be.at.least(3);
      expect(ratio('frame', 'board'), 'the board’s edge').to.be.at.least(3);
      expect(ratio('pupil', 'eye'), 'pupils').to.be.at.least(3);
      for (const [text, ground] of [
        ['text', 'surface'],
        ['on-accent', 'accent'],
        ['on-banner', 'banner'],
      ])
        expect(ratio(text, ground), `${text} on ${ground}`).to.be.at.least(4.5);
      expect(colorAt(element, corner)).to.deep.equal(themeColor(element, 'board'));
    });
  }
});

describe('the presets’ looks', () => {
  async function afterMealAndTurn(preset: string) {
    const element = await stage({ preset, theme: undefined, gridSize: '24x12', food: 0 }, 500);
    const [snake] = element.game.snakes;
    element.edit({ type: 'add-food', cell: element.game.neighbor(snake.head, snake.direction) });
    element.edit({ type: 'add-food', cell: corner });
    element.step();
    element.turn('up');
    element.step();
    return { element, colors: snake.body().map((cell) => hex(colorAt(element, cell))) };
  }

  it('sprint is black on light blue, and what it gains by eating stays dark red', async () => {
    const { element, colors } = await afterMealAndTurn('sprint');
    expect(colors).to.deep.equal([...Array(11).fill('#000000'), '#8b0000']);
    expect(hex(colorAt(element, corner))).to.equal('#8b0000');
    expect(hex(colorAt(element, { x: 1, y: 0 }))).to.equal('#add8e6');
  });

  it('rabbit has red squares with a gap of one pixel', async () => {
    const { element, colors } = await afterMealAndTurn('rabbit');
    expect(new Set(colors)).to.deep.equal(new Set(['#ce3429']));
    const square = pixels(element, corner);
    const side = 1 - Math.round(devicePixelRatio) / square.width;
    expect(share(square, [0xce, 0x34, 0x29, 255])).to.be.closeTo(side ** 2, 1e-9);
    expect(hex(themeColor(element, 'frame'))).to.equal('#546dea');
    expect(hex(themeColor(element, 'on-banner'))).to.equal('#db733b');
  });

  for (const preset of ['sprint', 'rabbit', 'ladder', 'marathon', 'pocket']) {
    it(`${preset} has eyes on its head, and none on its tail`, async () => {
      const { element } = await afterMealAndTurn(preset);
      const { head, tail } = element.game.snakes[0];
      const inked = (cell) => share(pixels(element, cell), colorAt(element, cell));
      expect(inked(tail) - inked(head)).to.be.above(0.08);
    });
  }

  it('marathon colours the head and the bends apart', async () => {
    const { colors } = await afterMealAndTurn('marathon');
    expect(new Set(colors.slice(0, 3)).size).to.equal(3);
    expect(new Set(colors.slice(2)).size).to.equal(1);
  });
});

describe('theme="auto"', () => {
  it('follows the colour scheme while idle', async function () {
    needs(this, 'media');
    const element = await stage({ ...small, theme: 'auto' });
    for (const colorScheme of ['dark', 'light'] as const) {
      const fixed = await stage({ ...small, theme: colorScheme });
      await emulateMedia({ colorScheme });
      await expectToBecome(element, corner, hex(themeColor(fixed, 'board')));
      expect(changedCells(pixels(fixed), pixels(element), 10)).to.deep.equal([]);
    }
  });

  it('is dark on a page whose color-scheme is dark', async () => {
    const element = await stage({ ...small, theme: 'auto' });
    const dark = await stage({ ...small, theme: 'dark' });
    element.parentElement!.style.colorScheme = 'dark';
    await expectToBecome(element, corner, hex(themeColor(dark, 'board')));
  });
});

describe('a background that is set alone', () => {
  const pairs = { surface: 'text', accent: 'on-accent', banner: 'on-banner' };
  const grounds = ['#fff', '#000', '#777', '#ffd84d', '#1c2414', 'oklch(90% 0.1 100)'];

  for (const theme of ['light', 'dark', 'lcd', 'rabbit']) {
    it(`gets readable text in the theme ${theme}`, async () => {
      const element = await stage({ ...small, theme });
      const ratios = () =>
        Object.entries(pairs).map(([ground, ink]) =>
          contrast(themeColor(element, ground), themeColor(element, ink)),
        );
      for (const ground of Object.keys(pairs))
        for (const color of grounds) {
          element.style.cssText = `--snake-${ground}: ${color}`;
          await until(() => Math.min(...ratios()) >= 4.5);
          expect(themeColor(element, ground)).to.deep.equal(resolve(element, color));
        }
    });
  }

  it('keeps the theme’s text where that is readable, and the page’s always', async () => {
    const style = '--snake-surface: #eee; --snake-accent: #111; --snake-on-accent: #222';
    const element = await stage({ ...small, theme: 'lcd', style });
    expect(hex(themeColor(element, 'text'))).to.equal('#26331c');
    expect(hex(themeColor(element, 'on-accent'))).to.equal('#222222');
  });

  it('gets a readable card where the page’s text has the banner’s colour', async () => {
    const style = '--snake-surface: #fff4e2; --snake-text: #33261c; --snake-banner: #33261c';
    expect(hex(themeColor(await stage({ ...small, style }), 'on-banner'))).to.equal('#ffffff');
  });

  it('goes by the page’s text where it is transparent', async () => {
    for (const [color, text] of [
      ['#222', '#000000'],
      ['#eee', '#ffffff'],
    ]) {
      const style = `--snake-surface: transparent; color: ${color}`;
      expect(hex(themeColor(await stage({ ...small, style }), 'text'))).to.equal(text);
    }
  });
});

describe('custom properties', () => {
  it('reach the canvas from the host and from an ancestor, and let go when removed', async () => {
    const element = await stage(small);
    const own = hex(themeColor(element, 'body'));
    element.parentElement!.style.setProperty('--snake-body', '#123456');
    await expectToBecome(element, neck, '#123456');
    element.style.setProperty('--snake-body', '#654321');
    await expectToBecome(element, neck, '#654321');
    element.style.removeProperty('--snake-body');
    element.parentElement!.style.removeProperty('--snake-body');
    await expectToBecome(element, neck, own);
  });

  for (const color of [
    'rebeccapurple',
    'hsl(20deg 90% 40%)',
    'oklch(60% 0.1 250)',
    'color-mix(in srgb, red 30%, blue)',
    'light-dark(teal, navy)',
    'var(--brand, olive)',
  ]) {
    it(`take ${color}`, async () => {
      const element = await stage(small);
      element.style.setProperty('--snake-board', color);
      await expectToBecome(element, corner, color);
    });
  }

  it('give the head the body’s colour unless it has its own', async () => {
    const element = await stage({ ...small, style: '--snake-body: #123456' });
    const head = (color: string) => share(pixels(element, { x: 5, y: 5 }), resolve(element, color));
    expect(head('#123456')).to.be.above(0.3);
    element.style.setProperty('--snake-head', '#f0f');
    await until(() => head('#f0f'));
    expect(head('#f0f')).to.be.above(0.3);
    expect(hex(colorAt(element, neck))).to.equal('#123456');
  });

  it('lay the chequer over the board, so that transparent removes it', async () => {
    const element = await stage(small);
    expect(colorAt(element, checked)).not.to.deep.equal(colorAt(element, corner));
    element.style.setProperty('--snake-checker', 'transparent');
    await expectToBecome(element, checked, 'var(--_board)');
  });

  it('can make the board transparent, with no trail behind the snake', async () => {
    const element = await stage({ ...small, motion: 'step', style: '--snake-board: transparent' });
    element.step();
    expect(share(pixels(element, { x: 1, y: 5 }), [0, 0, 0, 0])).to.equal(1);
  });

  it('keep the rest of the board when one is not a colour', async () => {
    const element = await stage({ ...small, style: '--snake-food: tomatoe' });
    expect(colorAt(element, neck)).to.deep.equal(themeColor(element, 'body'));
    expect(colorAt(element, corner)).to.deep.equal(themeColor(element, 'board'));
  });
});
