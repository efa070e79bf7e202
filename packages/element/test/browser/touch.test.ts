import { needs, setCoarsePointer, touch } from '@snake/tooling/commands';
import { expect } from 'chai';
import type { SnakeGame } from '../../src/index.js';
import {
  click,
  delay,
  eventTypes,
  find,
  frames,
  mount,
  needsTouchScrolling,
  nextMove,
  pointOf,
  press,
  render,
  stepToEnd,
  still,
  swipe,
  until,
  useFakeClock,
  wait,
} from './player.js';

beforeEach(useFakeClock);

const onLongPage = (attributes = '') =>
  render(`<snake-game ${still} ${attributes}></snake-game><div style="height: 400vh"></div>`);

/** Puts a finger on a part of the game. Each call of the result drags it on, in small moves. */
async function fingerOn(element: SnakeGame, selector = '.board') {
  await frames();
  let [x, y] = pointOf(find(element, selector), 0.4, 0.4);
  await touch.start(x, y);
  return async (byX: number, byY: number) => {
    for (let i = 0; i < 6; i++) await touch.move((x += byX / 6), (y += byY / 6));
    await frames();
  };
}

/** Lets the finger rest first, or the browser would spend the next tap on stopping a fling. */
async function lift(): Promise<void> {
  await delay(150);
  await touch.end();
}

describe('touch', () => {
  it('starts, pauses and resumes with taps', async function () {
    needs(this, 'touch');
    const element = await mount(still);
    for (const [i, status] of ['playing', 'paused', 'playing'].entries()) {
      await touch.tap(...pointOf(find(element, '.board'), 0.1 + 0.4 * i, 0.06));
      await until(() => element.game.status === status);
    }
    expect(eventTypes().slice(1)).to.eql(['start', 'pause', 'resume']);
  });

  it('makes two turns of an L-shaped drag, each before the finger lifts, and does not scroll', async function () {
    needs(this, 'touch');
    const element = await onLongPage();
    element.start();
    const drag = await fingerOn(element);
    await drag(0, -90);
    element.step();
    await drag(-90, 0);
    element.step();
    expect(element.game.snakes[0].head).to.eql({ x: 9, y: 9 });
    await lift();
    await frames();
    expect([scrollY, element.game.status]).to.eql([0, 'playing']);
  });

  for (const attributes of ['', 'autoplay', 'autostart']) {
    for (const part of ['.board', '.pad .up']) {
      it(`scrolls the page from ${part} while nobody steers (${attributes || 'ready'})`, async function () {
        needsTouchScrolling(this);
        const element = await onLongPage(`${attributes} pad="on"`);
        const look = () => [eventTypes(), nextMove(element), !find(element, '.overlay')];
        const before = look();
        await (
          await fingerOn(element, part)
        )(0, -120);
        await lift();
        await until(() => scrollY > 0);
        expect(look()).to.eql(before);
      });
    }
  }

  for (const attributes of ['', 'autoplay']) {
    it(`takes a slow vertical swipe where there is nothing to scroll (${attributes || 'ready'})`, async function () {
      needs(this, 'touch');
      const element = await mount(`${still} ${attributes} style="height: 400px"`);
      await frames();
      await swipe(pointOf(find(element, '.board'), 0.3, 0.6), [0, -90], 2);
      expect([nextMove(element), element.game.status]).to.eql(['up', 'playing']);
    });
  }

  it('leaves a vertical swipe to a page that handles swipes by itself', async function () {
    needs(this, 'touch');
    const element = await render(
      `<div style="touch-action: none"><snake-game ${still} style="height: 400px"></snake-game></div>`,
    );
    await swipe(pointOf(find(element, '.board'), 0.3, 0.6), [0, -90]);
    expect(element.game.status).to.equal('ready');
  });

  it('steers a game that began by itself, if it has focus or the page is one screen', async function () {
    needs(this, 'touch');
    for (const open of [mount, onLongPage]) {
      const element = await open(`${still} autostart`);
      if (open === onLongPage) element.focus();
      await (
        await fingerOn(element)
      )(0, -90);
      await lift();
      expect([nextMove(element), scrollY]).to.eql(['up', 0]);
    }
  });

  it('pauses and lets go of a game that began by itself once the rest of the page has loaded', async () => {
    const element = await mount(`${still} autostart`);
    const isHeld = () => getComputedStyle(find(element, '.board')).touchAction === 'none';
    await until(isHeld);
    element.insertAdjacentHTML('afterend', '<div style="height: 400vh"></div>');
    await until(() => !isHeld());
    expect(element.game.status).to.equal('paused');
  });

  it('starts with a sideways swipe', async function () {
    needs(this, 'touch');
    const element = await onLongPage();
    await (
      await fingerOn(element)
    )(90, 0);
    await lift();
    await frames();
    expect(eventTypes()).to.eql(['before-start', 'start']);
  });

  it('does not restart with the drag that was under way at the crash', async function () {
    needs(this, 'touch');
    const element = await mount(`${still} autostart`);
    const drag = await fingerOn(element);
    await drag(0, -60);
    stepToEnd(element);
    await wait(600);
    await drag(90, 0);
    await lift();
    await frames();
    expect(element.game.status).to.equal('over');
  });
});

describe('the pad', () => {
  const isShown = (element: SnakeGame) => !!find(element, '[part=pad]')?.clientHeight;

  it('shows for a coarse pointer, unless it is off', async function () {
    needs(this, 'coarsePointer');
    await setCoarsePointer(true);
    expect([isShown(await mount()), isShown(await mount('pad="off"'))]).to.eql([true, false]);
  });

  it('shows for a mouse only if it is on', async () => {
    expect([isShown(await mount()), isShown(await mount('pad="on"'))]).to.eql([false, true]);
  });

  it('starts with a tap, and then steers as a finger lands and not as it lifts', async function () {
    needs(this, 'touch');
    const element = await mount(`${still} pad="on"`);
    await touch.tap(...pointOf(find(element, '[aria-label=Up]')));
    await until(() => element.game.status === 'playing');
    element.step();
    await touch.start(...pointOf(find(element, '[aria-label=Left]')));
    await until(() => nextMove(element) === 'left');
    element.pause();
    await touch.end();
    await frames(10);
    expect([element.game.snakes[0].direction, element.game.status]).to.eql(['up', 'paused']);
  });

  it('steers with a mouse and for a screen reader, and leaves Space with the game', async () => {
    const element = await mount(`${still} pad="on"`);
    await click(find(element, '[aria-label=Down]'));
    element.step();
    find(element, '[aria-label=Left]').click();
    element.step();
    await press('Space');
    expect([element.game.snakes[0].head, element.game.status]).to.eql([{ x: 9, y: 11 }, 'paused']);
  });
});
