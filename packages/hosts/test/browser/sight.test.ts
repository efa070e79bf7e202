import type { SnakeGame } from '@snake/element';
import { needs, setViewport } from '@snake/tooling/commands';
import { expect } from 'chai';
import {
  boardOf,
  endless,
  frames,
  mount,
  nextMove,
  press,
  render,
  settle,
  still,
  until,
  useFakeClock,
} from './visitor.js';

beforeEach(useFakeClock);

/** The attribute with which each box hides what it holds. */
const hiding = [
  ['style', 'max-height: 0; overflow: hidden'],
  ['style', 'width: 0; overflow: hidden'],
  ['style', 'visibility: hidden'],
  ['style', 'transform: translateX(-200vw)'],
  ['hidden', ''],
];

async function expectStill(element: SnakeGame) {
  await settle();
  const { tick } = element.game;
  await settle();
  expect(element.game.tick).to.equal(tick);
}

for (const [name, value] of hiding) {
  describe(`a game in <div ${name}="${value}">`, () => {
    it('waits to start by itself, and is measured when it shows', async () => {
      const element = await render(`<div ${name}="${value}">
        <snake-game ${endless} autostart grid-size="fill" hud="none" style="width: 400px; height: 400px"></snake-game>
      </div>`);
      await settle();
      expect(element.game.tick).to.equal(0);
      element.parentElement!.removeAttribute(name);
      await settle();
      element.focus();
      await until(() => element.game.tick > 0);
      for (const cells of [element.game.cols, element.game.rows])
        expect(cells).to.be.within(15, 20);
    });

    it('pauses when the box closes on it, and takes no keys there', async () => {
      const element = await render(`<div><snake-game ${endless}></snake-game></div>`);
      element.focus();
      await press('ArrowUp');
      await until(() => element.game.tick > 0);
      element.parentElement!.setAttribute(name, value);
      await until(() => element.game.status === 'paused');
      await settle();
      await press('ArrowLeft');
      expect(element.game.status).to.equal('paused');
    });

    it('does not let autoplay run', async () => {
      await expectStill(
        await render(`<div ${name}="${value}"><snake-game ${endless} autoplay></snake-game></div>`),
      );
    });
  });
}

describe('a game of which only a part shows', () => {
  async function playOnLongPage() {
    const element = await render(
      `<snake-game ${endless} style="width: 400px; height: 440px"></snake-game><p style="height: 400vh"></p>`,
    );
    element.focus();
    await press('ArrowUp');
    await until(() => element.game.tick > 0);
    return element;
  }

  it('pauses when that is 8 px', async () => {
    const element = await playOnLongPage();
    scrollBy(0, element.getBoundingClientRect().bottom - 8);
    await until(() => element.game.status === 'paused');
  });

  it('pauses when a third of the board is cut off, and resumes in full view', async () => {
    const element = await playOnLongPage();
    const board = () => boardOf(element).getBoundingClientRect();
    scrollBy(0, board().top + board().height / 3);
    await until(() => element.game.status === 'paused');
    await press('Space');
    await until(() => board().top > -1);
    await settle();
    expect(element.game.status).to.equal('playing');
  });

  it('pauses when the phone is turned and the board no longer fits', async function () {
    needs(this, 'viewport');
    await setViewport({ width: 420, height: 800 });
    const element = await playOnLongPage();
    await setViewport({ width: 800, height: 300 });
    await until(() => element.game.status === 'paused');
  });
});

describe('a game without the focus', () => {
  it('does not run by itself unless the keys steer it', async () => {
    const element = await mount(`preset="fullpage" ${still}`);
    await settle();
    const isRunning = element.game.status === 'playing';
    await press('ArrowDown');
    if (isRunning) expect(nextMove(element)).to.equal('down');
    else expect(element.game.tick).to.equal(0);
  });

  it('leaves the keys with a field in which a visitor types', async () => {
    const field = document.body.appendChild(document.createElement('input'));
    field.focus();
    const element = await mount(`autostart ${endless}`);
    await settle();
    await press('w', 'a');
    field.remove();
    expect([field.value, element.game.tick]).to.eql(['wa', 0]);
  });

  for (const method of ['start', 'restart'] as const) {
    it(`runs at once on ${method}()`, async () => {
      const element = await mount(endless);
      await frames();
      element[method]();
      expect(element.game.status).to.equal('playing');
      await until(() => element.game.tick > 3);
      expect(document.activeElement).to.equal(document.body);
    });
  }
});
