// The edges of play: just before a game moves, and just after it has ended.
import { needs, touch } from '@snake/tooling/commands';
import { expect } from 'chai';
import type { SnakeGame } from '../../src/index.js';
import {
  click,
  details,
  find,
  frames,
  mount,
  needsTouchScrolling,
  observersReport,
  pointOf,
  press,
  recordGame,
  render,
  scrollingEnds,
  stepToEnd,
  still,
  stub,
  swipe,
  until,
  useFakeClock,
  wait,
} from './player.js';

const onLongPage = (attributes: string) =>
  render(
    `<input><snake-game ${attributes} style="width: 400px"></snake-game><p style="height: 400vh"></p>`,
  );
const onBoard = (element: SnakeGame) => pointOf(find(element, '.board'), 0.15, 0.8);
const playButton = (element: SnakeGame) => find(element, '[part~=play-button]');
const hasRing = (element: SnakeGame) => find(element, '.frame').matches(':focus-visible');

beforeEach(useFakeClock);

describe('a result', () => {
  for (const attributes of ['', 'opponents="1"', 'players="2"', 'preset="sprint"']) {
    it(`stays until a player who steers through the crash has stopped (${attributes})`, async () => {
      const element = await mount(`${still} ${attributes}`);
      element.focus();
      stepToEnd(element);
      for (let i = 0; i < 12; i++) {
        await wait(i < 2 ? 700 : 400);
        await press(i % 2 ? 'ArrowUp' : 'ArrowRight');
      }
      expect(element.game.status).to.equal('over');
      await wait(600);
      await press('ArrowUp');
      expect(element.game.status).to.equal('playing');
    });
  }

  it('is not scrolled away by a late flick, but is by a later one', async function () {
    needsTouchScrolling(this);
    const element = await onLongPage(still);
    stepToEnd(element);
    await wait(50);
    await swipe(onBoard(element), [0, -120], 30);
    await scrollingEnds();
    expect([scrollY, element.game.status]).to.eql([0, 'over']);
    await wait(2000);
    await swipe(onBoard(element), [0, -120], 30);
    await scrollingEnds();
    expect(scrollY).to.be.above(50);
  });
});

describe('a result in a small box', () => {
  for (const [width, height] of [
    [300, 250],
    [200, 200],
  ]) {
    it(`has no broken words, and its button in view, at ${width}x${height}`, async () => {
      const size = `style="width: ${width}px; height: ${height}px"`;
      const element = await mount(
        `${still} players="2" pad="on" map="..>. >..." length="1" ${size}`,
      );
      stepToEnd(element);
      await wait(600);
      const [title, button, board] = ['.title', '.primary', '.board'].map((part) =>
        find(element, part).getBoundingClientRect(),
      );
      expect(title.height).to.be.below(30);
      expect(button.bottom).to.be.at.most(board.bottom + 1);
    });
  }
});

describe('a game that is mostly scrolled away', () => {
  const reaches = {
    ready: () => {},
    paused: (element: SnakeGame) => (element.start(), element.pause()),
    ended: (element: SnakeGame) => (stepToEnd(element), wait(2000)),
  };
  for (const [name, reach] of Object.entries(reaches)) {
    it(`leaves Down to the page when it is ${name}`, async () => {
      const element = await onLongPage(still);
      element.focus();
      await observersReport();
      await reach(element);
      const { status } = element.game;
      scrollBy(0, element.getBoundingClientRect().bottom - 90);
      await observersReport();
      const top = scrollY;
      await press('ArrowDown');
      await until(() => scrollY > top);
      await scrollingEnds();
      expect(element.game.status).to.equal(status);
    });
  }
});

describe('a moment to get ready', () => {
  async function expectMoment(element: SnakeGame, after = 0) {
    const { tick } = element.game;
    await wait(after + 1200);
    expect([element.game.tick, !!find(element, '.cue')]).to.eql([tick, true]);
    await wait(600);
    expect(element.game.tick).to.be.above(tick);
  }

  it('follows a click on Resume in sprint, which resumes on focus', async () => {
    const element = await onLongPage('preset="sprint" wrap');
    element.focus();
    await press('ArrowUp');
    await click(document.querySelector('input')!);
    await click(playButton(element));
    await expectMoment(element);
  });

  it('follows a tap whose start the page has held to fetch a seed', async () => {
    const element = await mount('wrap');
    element.addEventListener('snake-before-start', (event) => {
      event.preventDefault();
      setTimeout(() => Object.assign(element, { seed: 'issued' }).restart(), 160);
    });
    await click(playButton(element));
    await expectMoment(element, 160);
    expect(details('start')).to.eql([{ seed: 'issued', tick: 0 }]);
  });

  it('follows a key that has scrolled the board into view', async () => {
    const element = await onLongPage('wrap');
    element.focus();
    await observersReport();
    scrollBy(0, 200);
    await observersReport();
    await press('ArrowUp');
    await observersReport();
    await expectMoment(element);
  });
});

describe('the cards of two people', () => {
  it('ask for a click before they name keys, and show those while the people get ready', async () => {
    const element = await mount(`${still} players="2"`);
    const shown = () => find(element, '.panel').innerText.replace(/\s+/g, ' ').trim();
    expect(shown()).to.equal('Click to play with the keys Play');
    await click(playButton(element));
    expect(shown()).to.equal('Get ready W D S A');
  });
});

describe('the focus', () => {
  it("stays on a replay's slider through Space, so that Home seeks", async () => {
    const element = await onLongPage(`replay="${recordGame().replay}"`);
    await click(find(element, 'input'));
    await press('Space');
    await wait(100);
    await press('Home');
    expect(element.game.tick).to.equal(0);
  });

  it('has no ring after a swipe or a tap, and has one after Tab', async function () {
    needs(this, 'touch');
    const element = await mount(still);
    await swipe(onBoard(element), [60, 0]);
    expect([element.game.status, hasRing(element)]).to.eql(['playing', false]);

    const tapped = await mount(still);
    await touch.tap(...pointOf(playButton(tapped)));
    await until(() => tapped.game.status === 'playing');
    expect(hasRing(tapped)).to.be.false;

    const tabbed = await onLongPage(still);
    document.querySelector('input')!.focus();
    await press('Tab', 'Enter');
    expect([tabbed.game.status, hasRing(tabbed)]).to.eql(['playing', true]);
  });
});

describe('an idle game', () => {
  for (const attributes of ['', 'autostart']) {
    it(`reads no style while the page restyles itself (${attributes})`, async () => {
      await onLongPage(attributes);
      await frames(6);
      const { getComputedStyle } = window;
      let reads = 0;
      stub(window, 'getComputedStyle', (element: Element) => (reads++, getComputedStyle(element)));
      for (let i = 0; i < 4; i++) {
        document.documentElement.style.setProperty('--scroll', `${i}`);
        await frames(2);
      }
      document.documentElement.removeAttribute('style');
      expect(reads).to.equal(0);
    });
  }

  it('still knows that it is hidden once it is started, or a key is pressed', async () => {
    const element = await mount('wrap');
    element.focus();
    await observersReport();
    element.parentElement!.style.opacity = '0';
    await observersReport();
    await press('Enter');
    expect(element.game.status).to.equal('ready');
    element.start();
    await wait(500);
    expect(element.game.tick).to.equal(0);
  });
});

describe('a sprite that is a function', () => {
  const dot = (color: string) => (context: CanvasRenderingContext2D) => {
    context.fillStyle = color;
    context.fillRect(-50, -50, 100, 100);
  };

  it('is replaced by another with the same source, at no cost in ticks', async () => {
    const element = await mount('speed="10" wrap seed="1"');
    const colorOfFood = () => {
      const canvas = find<HTMLCanvasElement>(element, 'canvas');
      const [{ x, y }] = element.game.food;
      const cell = canvas.width / element.game.cols;
      return canvas
        .getContext('2d')!
        .getImageData((x + 0.5) * cell, (y + 0.5) * cell, 1, 1)
        .data.join();
    };
    element.sprites = { apple: dot('red') };
    await until(() => colorOfFood() === '255,0,0,255');
    element.start();
    for (let frame = 0; frame < 64; frame++) {
      element.sprites = { apple: dot('blue') };
      await wait(16);
    }
    expect([colorOfFood(), element.game.tick]).to.eql(['0,0,255,255', 10]);
  });
});
