import { expect } from 'chai';
import { createGame, encodeReplay, type Cell } from '@snake/core';
import type { SnakeGame } from '@snake/element';
import {
  changedCells,
  colorAt,
  countCalls,
  drawInSoftware,
  expectFreshPaint,
  holdFrames,
  pixels,
  stage,
  themeColor,
} from './paint-stage.js';

/** The snake runs into the wall on tick 9. */
const rules = {
  map: '.............\n..>........#.\n.............\n.............',
  lives: 3,
  food: 0,
  tickMs: 200,
};
const [start, remains, crash] = [2, 8, 11].map((x) => ({ x, y: 1 }));

/** Each way to show the game. It gives a function that plays the next tick. */
const sources: Record<string, (element: SnakeGame) => () => unknown> = {
  'its own game': (element) => () => element.step(),
  'a replay'(element) {
    const game = createGame(rules);
    while (!game.result) game.step();
    element.replay = encodeReplay(game);
    return () => element.step();
  },
  'an attached game'(element) {
    const game = createGame(rules);
    element.attach(game);
    return () => element.present(game.step());
  },
  'copies of a game'(element) {
    const game = createGame(rules);
    element.attach(game.clone());
    return () => {
      const events = game.step();
      element.attach(game.clone());
      element.present(events);
    };
  },
};

async function loseALife(source: string, motion: string) {
  drawInSoftware();
  const element = await stage({ rules, motion }, 500);
  const frame = holdFrames();
  const atFirst = pixels(element);
  const tick = sources[source](element);
  const play = async (ticks: number) => {
    for (let each = 0; each < ticks; each++) {
      tick();
      await element.updateComplete;
      frame(0);
    }
  };
  await play(9);
  const changes = () => changedCells(atFirst, pixels(element), 13);
  return { element, frame, play, changes };
}

const nameOf = ({ x, y }: Cell) => `${x},${y}`;

describe('a lost life', () => {
  for (const source of Object.keys(sources))
    it(`shows where it was lost and where the snake is back, then nothing: ${source}`, async () => {
      const { element, frame, changes } = await loseALife(source, 'smooth');
      element.pause();
      frame(20);
      expect(colorAt(element, crash)).to.eql(themeColor(element, 'food'));
      expect(colorAt(element, start)).to.eql(themeColor(element, 'head'));
      expect(changes()).to.include.members([nameOf(remains), '2,0', '2,2']);
      expect(changes()).to.not.include('5,1');
      for (let ms = 0; ms < 1500; ms += 300) {
        expectFreshPaint(element, `${ms} ms`);
        frame(300);
      }
      expect(changes()).to.eql([]);
    });

  it('is a still picture without motion, until the snake is under way', async () => {
    const { element, frame, play, changes } = await loseALife('an attached game', 'step');
    const shown = pixels(element);
    expect(changes()).to.include.members([nameOf(crash), nameOf(remains), '2,0']);
    frame(5000);
    expectFreshPaint(element, 'later');
    expect(changedCells(shown, pixels(element), 13)).to.eql([]);
    for (let tick = 0; tick < 4; tick++) {
      await play(1);
      expectFreshPaint(element, `tick ${tick}`);
    }
    expect(changes().filter((cell) => !/^[0-6],1/.test(cell))).to.eql([]);
  });

  it('repaints the remains of a long body a few times, and not on every frame', async () => {
    drawInSoftware();
    const element = await stage({}, 500);
    const frame = holdFrames();
    const game = createGame({ cols: 400, rows: 4, lives: 2, food: 0, seed: 1 });
    const body = Array.from({ length: 300 }, (_, index) => ({ x: 399 - index, y: 0 }));
    game.edit({ type: 'place-snake', body });
    element.attach(game);
    await element.updateComplete;
    frame(0);
    element.present(game.step());
    frame(0);
    expect(colorAt(element, body[50])).to.not.eql(themeColor(element, 'board'));

    const fills = countCalls(CanvasRenderingContext2D.prototype, 'fillRect');
    for (let ms = 0; ms < 1500; ms += 20) frame(20);
    expect(fills.calls).to.be.within(body.length, 25 * body.length);
    expect(colorAt(element, body[50])).to.eql(themeColor(element, 'board'));
    expectFreshPaint(element, 'afterwards');
  });
});

describe('a snake that is put somewhere', () => {
  const cells = (text: string) => text.split(' ').map(([x, y]) => ({ x: +x, y: +y }));

  for (const motion of ['smooth', 'step'])
    it(`is there at once, even if it keeps its ends: ${motion}`, async () => {
      drawInSoftware();
      const element = await stage({ gridSize: 9, food: 0, speed: 5, motion });
      const frame = holdFrames();
      element.start();
      frame(250);
      for (const body of ['12 22 32 33 43 53 52 62 72', '12 22 32 31 41 51 52 62 72'].map(cells)) {
        element.edit({ type: 'place-snake', body });
        await element.updateComplete;
        frame(10);
        for (const cell of [body[0], body[4]])
          expect(colorAt(element, cell)).to.eql(themeColor(element, 'body'));
        expectFreshPaint(element, nameOf(body[4]));
      }
    });
});
