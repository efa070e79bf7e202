import { needs, sendKeys } from '@snake/tooling/commands';
import { expect } from 'chai';
import type { SnakeGame } from '../../src/index.js';
import {
  eventTypes,
  find,
  frames,
  mount,
  nextMove,
  pointOf,
  press,
  render,
  stepToEnd,
  still,
  textOf,
  until,
  useFakeClock,
  wait,
} from './player.js';

beforeEach(useFakeClock);

async function focused(attributes = '') {
  const element = await mount(`${still} ${attributes}`);
  element.focus();
  return element;
}

/** A key as another layout or a modifier would send it. Returns whether the game took it. */
const type = (element: SnakeGame, init: KeyboardEventInit) =>
  !find(element, '.frame').dispatchEvent(
    new KeyboardEvent('keydown', { bubbles: true, cancelable: true, composed: true, ...init }),
  );

describe('keys', () => {
  it('steer with the arrows and WASD, and the first one starts', async () => {
    const element = await focused();
    const moves = [];
    for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'w', 'a', 's', 'd']) {
      await press(key);
      element.step();
      moves.push(element.game.snakes[0].direction);
    }
    expect(moves.join()).to.equal('up,left,down,right,up,left,down,right');
    expect(eventTypes()).to.eql(['before-start', 'start']);
  });

  it("take Enter for the screen's button, and for nothing in play", async () => {
    const element = await focused();
    await press('Enter', 'Enter');
    element.pause();
    await press('Enter');
    stepToEnd(element);
    await wait(600);
    await press('Enter');
    expect(eventTypes().join()).to.equal('before-start,start,pause,resume,end,before-start,start');

    const demo = await focused('autoplay');
    await press('Enter');
    expect([demo.game.status, find(demo, '.overlay')]).to.eql(['playing', null]);
  });

  it('are named only once they work, and the button stays put', async () => {
    const element = await mount();
    const look = () => [find(element, '.tip').innerText.trim(), pointOf(find(element, '.primary'))];
    const [tip, place] = look();
    expect(tip).to.equal('Click to play with the keys');
    element.focus();
    await element.updateComplete;
    expect(look()).to.eql(['Arrows steer, Space pauses', place]);
  });

  it('keep two quick turns, drop the reverse key, and never tick', async () => {
    const element = await focused();
    await press('ArrowLeft', 'ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight');
    expect(element.game).to.include({ status: 'playing', tick: 0 });
    for (let i = 0; i < 3; i++) element.step();
    expect(element.game.snakes[0].head).to.eql({ x: 8, y: 9 });
  });

  it('pause with Space, and resume with a steering key', async () => {
    const element = await focused();
    await press('Space', 'Space', 'ArrowDown');
    expect([eventTypes().slice(1), nextMove(element)]).to.eql([
      ['start', 'pause', 'resume'],
      'down',
    ]);
  });

  it('do not toggle as Space repeats', async function () {
    needs(this, 'heldKeys');
    await focused();
    for (let i = 0; i < 4; i++) await sendKeys({ down: ' ' });
    await sendKeys({ up: ' ' });
    expect(eventTypes()).to.eql(['before-start', 'start']);
  });

  it('scroll the page only while the board has no focus', async () => {
    const element = await render(
      `<snake-game ${still}></snake-game><div style="height: 400vh"></div>`,
    );
    element.focus();
    await press('ArrowDown', 'Space', 'Space', 'ArrowDown');
    await frames(10);
    expect(scrollY).to.equal(0);

    element.blur();
    const before = eventTypes();
    await press('ArrowDown');
    await until(() => scrollY > 0);
    expect(eventTypes()).to.eql(before);
    // The scroll is animated, and must not run into the next test.
    for (let y = -1; y !== scrollY; await frames(5)) y = scrollY;
  });

  it("go to the page's field or to the one focused game", async () => {
    await render(`<input>${`<snake-game ${still} style="width: 250px"></snake-game>`.repeat(2)}`);
    const [first, second] = document.querySelectorAll('snake-game');
    first.start();
    document.querySelector('input')!.focus();
    await sendKeys({ type: 'w s' });
    second.focus({ preventScroll: true });
    await press('ArrowDown');
    expect(document.querySelector('input')!.value).to.equal('w s');
    expect([nextMove(first), nextMove(second)]).to.eql(['right', 'down']);
  });

  it('let Tab through the buttons and out, even if it is bound', async () => {
    const element = await render(
      `<input><snake-game ${still} pad="on" sound autostart></snake-game><input>`,
    );
    element.keys = { pause: 'Tab' };
    document.querySelector('input')!.focus();
    const stops = [];
    for (let i = 0; i < 4; i++) {
      await press('Tab');
      stops.push(element.shadowRoot!.activeElement?.ariaLabel ?? document.activeElement!.localName);
      if (i === 2) expect(element.game.status).to.equal('playing');
    }
    // Leaving pauses the game, whose screen then has a button of its own.
    expect(stops).to.eql(['Snake', 'Mute', 'Pause', 'input']);
  });

  it('press a focused button once', async () => {
    const element = await focused();
    for (const key of ['Space', 'Enter']) {
      find(element, '.overlay button').focus();
      await press(key, 'Space');
    }
    expect(eventTypes().slice(1)).to.eql(['start', 'pause', 'resume', 'pause']);
  });

  it('are never taken in a chord', async () => {
    const element = await focused();
    for (const modifier of ['ctrlKey', 'altKey', 'metaKey']) {
      expect(type(element, { code: 'KeyS', key: 's', [modifier]: true })).to.be.false;
    }
    expect(element.game.status).to.equal('ready');
  });

  it('are not taken in a real chord', async function () {
    needs(this, 'heldKeys');
    const element = await focused();
    await sendKeys({ down: 'Control' });
    await press('ArrowUp');
    await sendKeys({ up: 'Control' });
    expect(element.game.status).to.equal('ready');
  });

  for (const [layout, key] of Object.entries({
    'Caps Lock': 'W',
    AZERTY: 'z',
    Dvorak: ',',
    Cyrillic: 'ц',
  })) {
    it(`steer by their place under ${layout}`, async () => {
      const element = await focused();
      expect(type(element, { code: 'KeyZ', key: 'w' })).to.be.false;
      expect(type(element, { code: 'KeyW', key })).to.be.true;
      expect(nextMove(element)).to.equal('up');
    });
  }

  it('give the arrows to one player and WASD to the other', async () => {
    const element = await focused('preset="versus"');
    await press('ArrowUp', 's');
    expect([nextMove(element, 0), nextMove(element, 1)]).to.eql(['up', 'down']);
  });

  it("never steer a bot's snake", async () => {
    const element = await focused('opponents="1"');
    await press('w');
    expect([nextMove(element, 0), nextMove(element, 1)]).to.eql(['up', 'left']);
  });

  it('can be replaced, and the ready screen shows them', async () => {
    const element = await focused();
    element.keys = { up: ['KeyK', '8'], down: 'KeyJ', pause: 'KeyP' };
    await press('ArrowUp', 'w', 'Space');
    expect([element.game.status, textOf(element, '.hints .keys')]).to.eql(['ready', 'KJ']);
    await press('8', 'p');
    element.resume();
    expect([eventTypes().slice(1), nextMove(element)]).to.eql([['start', 'pause', 'resume'], 'up']);
  });

  it('keep the opening turn while the page holds back the start', async () => {
    const element = await focused();
    element.addEventListener('snake-before-start', (event) => event.preventDefault());
    await press('ArrowUp');
    element.restart();
    expect(nextMove(element)).to.equal('up');
    element.restart();
    expect(nextMove(element)).to.equal('right');
  });

  it('take over from autoplay', async () => {
    const element = await focused('autoplay');
    element.bot = () => 'down';
    await press('ArrowUp');
    element.step();
    element.step();
    expect(element.game.snakes[0].head).to.eql({ x: 10, y: 8 });
    expect(find(element, '.overlay')).to.be.null;
  });
});
