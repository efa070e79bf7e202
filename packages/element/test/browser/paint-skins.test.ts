import { expect } from 'chai';
import { directions, type Cell, type Direction } from '@snake/core';
import type { SnakeGame } from '@snake/element';
import { needs, setPixelRatio } from '@snake/tooling/commands';
import '../../src/arcade/index.js';
import {
  colorAt,
  drawInSoftware,
  expectFreshPaint,
  holdFrames,
  pixels,
  seededRandom,
  share,
  stage,
  themeColor,
  until,
} from './paint-stage.js';
import { details, stub } from './player.js';

const svg = (content: string) =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">${content}</svg>`,
  )}`;
const line = (path: string, color = '#f0f', width = 68) =>
  `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}"/>`;

const [ink, red, blue, black] = [
  [255, 0, 255, 255],
  [255, 0, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 255],
];

/** A pipe of one colour, in which any gap or seam shows. Its head fills the cell's corners. */
const pipe = {
  headSprite: svg(line('M0 50H100', '#f0f', 100)),
  bodySprite: svg(line('M0 50H100')),
  bendSprite: svg(line('M0 50A50 50 0 0 1 50 100')),
  tailSprite: svg(line('M1 50H100')),
};

/** Each piece is red where the snake comes in and blue where it goes out. The middle says which it is. */
const marked = (middle: string, exit: string) =>
  svg(line('M30 50H70', middle, 40) + line('M0 50H25', '#f00', 40) + line(exit, '#00f', 40));
const signs = {
  bodySprite: marked('#000', 'M75 50H100'),
  bendSprite: marked('#f0f', 'M50 75V100'),
  tailSprite: marked('#fff', 'M75 50H100'),
};

const steps = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

/** Mounts a game, and waits until each of its images has loaded or failed. */
async function dress(properties: object, width = 330): Promise<SnakeGame> {
  let pending = 0;
  stub(
    window,
    'Image',
    class extends Image {
      constructor() {
        super();
        pending++;
        for (const type of ['load', 'error']) this.addEventListener(type, () => pending--);
      }
    },
  );
  const element = await stage(properties, width);
  await until(() => !pending);
  return element;
}

/** The colour at a point, in cells from the middle of a cell. */
function colorNear(image: ImageData, cols: number, { x, y }: Cell, [dx, dy]: number[]): number[] {
  const size = image.width / cols;
  const pixel = (cell: number, offset: number) =>
    cell * size + Math.min(Math.floor((0.5 + offset) * size), size - 1);
  const start = 4 * (pixel(y, dy) * image.width + pixel(x, dx));
  return [...image.data.slice(start, start + 4)];
}

/** Checks the colours of a marked piece at its way in, its middle and its way out. */
function expectPiece(element: SnakeGame, cell: Cell, entry: Direction, exit: Direction, middle) {
  const points = [steps[entry].map((by) => -0.4 * by), [0, 0], steps[exit].map((by) => 0.4 * by)];
  const image = pixels(element);
  const colors = points.map((point) => colorNear(image, element.game.cols, cell, point));
  expect(colors, `${entry} to ${exit}`).to.eql([red, middle, blue]);
}

/** The places inside the first snake at which the board shows through. */
function gapsIn(element: SnakeGame): string[] {
  const { snakes, cols, progress, tick } = element.game;
  const [snake] = snakes;
  const image = pixels(element);
  const glide = tick ? progress : 1;
  const gaps: string[] = [];
  for (let index = 1; index < snake.length; index++) {
    const cell = snake.segment(index)!;
    const [[inX, inY], [outX, outY]] = [cell, snake.segment(index - 1)!].map(
      ({ direction }) => steps[direction],
    );
    const isTail = index === snake.length - 1;
    const from = isTail ? (snake.segment(snake.length) ? glide : 1) - 0.2 : 0;
    const to = index === 1 ? glide + 0.2 : 1;
    const isBend = inX !== outX;
    for (let along = Math.max(from, 0); along <= Math.min(to, 1); along += 0.01)
      for (const radius of [0.4, 0.5, 0.6]) {
        // A bend runs round the corner that lies behind the way in and ahead of the way out.
        const arc = (along * Math.PI) / 2;
        const [ahead, aside] = isBend
          ? [radius * Math.sin(arc) - 0.5, 0.5 - radius * Math.cos(arc)]
          : [along - 0.5, radius - 0.5];
        const [sideX, sideY] = isBend ? [outX, outY] : [inY, inX];
        const point = [ahead * inX + aside * sideX, ahead * inY + aside * sideY];
        const color = colorNear(image, cols, cell, point);
        if (color.some((value, channel) => Math.abs(value - ink[channel]) > 16))
          gaps.push(`segment ${index} at ${along.toFixed(2)} is ${color}`);
      }
  }
  return gaps;
}

describe('a skin', () => {
  it('turns the body, the bend and the tail to each of the eight corners', async () => {
    const element = await dress({ ...signs, food: 0, speed: 0.1 });
    for (const entry of directions)
      for (const exit of directions.filter((each) => !steps[each][0] !== !steps[entry][0])) {
        const start = [{ x: 4, y: 4, direction: entry }];
        element.reset();
        element.rules = { cols: 9, rows: 9, length: 5, start };
        element.turn(exit);
        element.step();
        element.step();
        const [snake] = element.game.snakes;
        expectPiece(element, snake.segment(1)!, exit, exit, black);
        expectPiece(element, snake.segment(2)!, entry, exit, ink);
        expectPiece(element, snake.segment(3)!, entry, entry, black);
        element.step();
        element.step();
        expectPiece(element, snake.tail, exit, exit, [255, 255, 255, 255]);
      }
  });

  it('leaves a body image upright if it has no bend or tail', async () => {
    const rules = { cols: 9, rows: 9, start: [{ x: 4, y: 4, direction: 'up' }] };
    const element = await dress({ bodySprite: signs.bodySprite, rules, food: 0 });
    expectPiece(element, { x: 4, y: 5 }, 'right', 'right', black);
  });

  const map = '.......\n.1.....\n.......\n...>...\n.......\n.....1.\n.......';
  const { headSprite, bodySprite, bendSprite, tailSprite } = pipe;
  const ownColor = { style: '--snake-body: #f0f' };
  for (const [name, look, ratio] of [
    ['with every image', pipe, 1],
    ['at a pixel ratio of 1.25', pipe, 1.25],
    ['in a theme of blocks', { ...pipe, theme: 'lcd' }, 1],
    ['with no bend', { headSprite, bodySprite, tailSprite }, 1],
    ['with no tail', { headSprite, bodySprite, bendSprite }, 1],
    ['with a tail alone', { headSprite, tailSprite, ...ownColor }, 1],
    [
      'with a bend and a tail that fail',
      { ...pipe, bendSprite: 'data:,', tailSprite: 'data:,' },
      1,
    ],
  ] as const)
    it(`glides with no gap and no trace, through wrap and portals, ${name}`, async function () {
      if (ratio !== 1) {
        needs(this, 'pixelRatio');
        await setPixelRatio(ratio);
      }
      drawInSoftware();
      const element = await dress({ ...look, map, wrap: true, food: 0, length: 1, speed: 5 });
      const frame = holdFrames();
      const random = seededRandom();
      element.start();
      const { game } = element;
      const seen = new Set<string>();
      for (let frames = 0, tick = -1; game.tick < 45; frames++) {
        if (tick !== (tick = game.tick)) {
          const moves = game.safeMoves(0);
          element.turn(moves[random(moves.length)]);
          if (tick % 12 === 5) element.edit({ type: 'grow', by: 1 });
        }
        frame(10 + random(110));
        const when = `tick ${game.tick}, ${game.progress} of the way`;
        expect(gapsIn(element), when).to.eql([]);
        if (frames % 4 === 0) expectFreshPaint(element, when);
        const [{ head, previousHead, length }] = game.snakes;
        const leap = Math.abs(head.x - previousHead.x) + Math.abs(head.y - previousHead.y);
        if (leap > 1)
          seen.add(head.x === previousHead.x || head.y === previousHead.y ? 'wrap' : 'portal');
        seen.add(`length ${length}`);
        expect(game.status).to.equal('playing');
      }
      expect([...seen]).to.include.members(['wrap', 'portal', 'length 1', 'length 2', 'length 5']);
    });

  it('shows the built-in snake if every image fails, and reports each once', async () => {
    const broken = { bodySprite: 'data:,', bendSprite: 'data:,', tailSprite: 'data:,' };
    const [element, plain] = [await dress(broken), await stage({}, 330)];
    expect(pixels(element).data.join()).to.equal(pixels(plain).data.join());
    expect(details('error').map(({ attribute }) => attribute)).to.have.members([
      'body-sprite',
      'bend-sprite',
      'tail-sprite',
    ]);
  });

  it('stays joined to a head that has turned into a wall', async () => {
    const element = await dress({
      ...signs,
      headSprite: signs.bendSprite,
      map: '...>.\n#####',
      food: 0,
    });
    const frame = holdFrames();
    element.turn('down');
    element.step();
    frame(1000);
    expect(element.game.status).to.equal('over');
    expect(colorNear(pixels(element), 5, { x: 3, y: 0 }, [-0.45, 0])).to.eql(red);
  });

  it("is player 1's alone, and fades where it blocks nobody", async () => {
    const element = await dress({
      ...pipe,
      players: 3,
      gridSize: 14,
      length: 4,
      food: 0,
      motion: 'step',
    });
    const [ours, rival] = element.game.snakes.map((snake) => snake.segment(1)!);
    expect([colorAt(element, ours), share(pixels(element, rival), ink)]).to.eql([ink, 0]);
    element.edit({ type: 'kill', player: 0, reason: 'test' });
    await element.updateComplete;
    const faded = colorAt(element, ours);
    expect(faded[1]).to.be.within(100, themeColor(element, 'board')[1] - 40);
    expectFreshPaint(element, 'dead');
  });

  for (const mode of ['mirror', 'holes', 'flip', 'warp', 'zen'])
    it(`leaves no trace under ${mode}`, async () => {
      drawInSoftware();
      const element = await dress(
        { ...pipe, mode, gridSize: 9, food: 6, length: 4, speed: 5 },
        240,
      );
      const frame = holdFrames();
      const random = seededRandom();
      element.start();
      for (let frames = 0; frames < 50; frames++) {
        if (element.game.result) element.restart();
        const moves = element.game.safeMoves(0);
        if (moves.length) element.turn(moves[random(moves.length)]);
        frame(60 + random(130));
        if (frames % 3 === 0) expectFreshPaint(element, `frame ${frames}`);
      }
    });
});
