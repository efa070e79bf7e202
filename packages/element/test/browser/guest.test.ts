// The element's manners towards a page that has ideas of its own.
import { needs, sendMouse, touch } from '@snake/tooling/commands';
import { expect } from 'chai';
import {
  click,
  clickBoard,
  corridor,
  endless,
  eventTypes,
  find,
  frames,
  mount,
  nextMove,
  pointOf,
  press,
  recordGame,
  render,
  stepToEnd,
  still,
  stub,
  until,
  useFakeClock,
  wait,
} from './player.js';

beforeEach(useFakeClock);

async function drag(from: [number, number], to: [number, number]): Promise<void> {
  await sendMouse({ type: 'move', position: from });
  await sendMouse({ type: 'down' });
  await sendMouse({ type: 'move', position: to });
  await sendMouse({ type: 'up' });
}

describe('another document', () => {
  for (const isNew of [false, true]) {
    it(`gets a styled game that plays, if it is ${isNew ? 'new' : 'moved'}`, async () => {
      await render(
        `<iframe width="500" height="500" srcdoc="<p>Ready"></iframe><snake-game ${endless}></snake-game>`,
      );
      const frame = document.querySelector('iframe')!;
      await until(() => frame.contentDocument!.querySelector('p'));
      const element = isNew
        ? document.createElement('snake-game')
        : document.querySelector('snake-game')!;
      element.wrap = true;
      frame.contentDocument!.body.append(element);
      await until(() => find(element, 'canvas')?.clientWidth > 300);
      element.focus();
      await press('ArrowUp');
      await until(() => element.game.snakes[0].direction === 'up');

      document.querySelector('main')!.replaceChildren(element);
      await frames();
      expect(getComputedStyle(element).display).to.equal('flex');
      expect(element.game.status).to.equal('paused');
    });
  }
});

describe('an older browser', () => {
  it('whose states need dashes still plays', async () => {
    stub(CustomStateSet.prototype, 'add', () => {
      throw new DOMException('No dashes', 'SyntaxError');
    });
    const element = await mount(corridor);
    await until(() => find(element, 'canvas').clientWidth > 300);
    stepToEnd(element);
    expect(eventTypes().at(-1)).to.equal('end');
  });

  it('with no userActivation still plays with sound', async () => {
    stub(navigator, 'userActivation', undefined);
    await clickBoard(await mount(`${still} sound`));
    expect(eventTypes()).to.eql(['before-start', 'start']);
  });
});

describe('a game in play', () => {
  it('pauses when its canvas is lost', async () => {
    const element = await mount(still);
    element.start();
    find(element, 'canvas').dispatchEvent(new Event('contextlost'));
    expect(element.game.status).to.equal('paused');
  });

  it('goes on after a listener throws', async () => {
    const element = await render(
      `<snake-game ${corridor} speed="50"></snake-game><iframe></iframe>`,
    );
    // An error is reported to its listener's window, where it does not fail the test.
    const other: any = document.querySelector('iframe')!.contentWindow;
    let errors = 0;
    other.onerror = () => ++errors > 0;
    element.addEventListener('snake-tick', new other.Function('throw new Error("oops")'));
    element.start();
    await until(() => element.game.result);
    expect([errors, eventTypes()]).to.eql([2, ['start', 'eat', 'eat', 'end']]);
  });

  for (const style of [
    'visibility: hidden',
    'opacity: 0',
    'display: none',
    'height: 0; overflow: hidden',
  ]) {
    it(`pauses under a parent with ${style}`, async () => {
      const element = await mount(endless);
      element.start();
      await until(() => element.game.tick > 2);
      element.parentElement!.style.cssText = style;
      await until(() => element.game.status === 'paused');
    });
  }

  it('pauses when a sibling hides it, with no change to its ancestors', async () => {
    const element = await render(
      `<style>:checked + div { visibility: hidden }</style><input type="checkbox"><div><snake-game ${endless}></snake-game></div>`,
    );
    element.start();
    await until(() => element.game.tick > 2);
    document.querySelector('input')!.checked = true;
    await until(() => element.game.status === 'paused');
  });

  it('advances its progress between ticks', async () => {
    const element = await mount('speed="0.1"');
    const { game } = element;
    element.start();
    await until(() => game.progress > 0);
    expect(game.tick).to.equal(0);
  });
});

describe('a game that starts by itself, alone on a page', () => {
  it('is steered by keys before it has focus', async () => {
    const element = await mount(`${still} preset="fullpage"`);
    await until(() => element.game.status === 'playing');
    await press('ArrowDown');
    expect([nextMove(element), document.activeElement]).to.eql(['down', element]);
  });

  it('still has the keys if it ends before the first one', async () => {
    const element = await mount(`${still} autostart`);
    await until(() => element.game.status === 'playing');
    stepToEnd(element);
    await wait(600);
    await press('Space');
    expect(element.game.status).to.equal('playing');
  });

  it("pauses when the page's field takes the keys", async () => {
    const element = await render(
      `<input><snake-game ${still} autostart style="height: 400px"></snake-game>`,
    );
    await until(() => element.game.status === 'playing');
    document.querySelector('input')!.focus();
    expect(element.game.status).to.equal('paused');
  });
});

describe('a click on Play', () => {
  it('leaves a moment to get ready, which a turn cuts short', async () => {
    const element = await mount(endless);
    const ticksBeforeTurn: number[] = [];
    element.addEventListener('snake-turn', () => ticksBeforeTurn.push(element.game.tick));
    await click(find(element, '[part~=overlay] button'));
    await wait(200);
    await press('ArrowUp');
    await until(() => element.game.tick);
    expect(ticksBeforeTurn).to.eql([0]);
  });

  it('starts, and does not pause, when it is double', async () => {
    const element = await mount(still);
    const [clientX, clientY] = pointOf(find(element, '[part~=overlay] button'));
    // The driver's clicks are each too slow to be counted as a second.
    for (const detail of [1, 2]) {
      const target = element.shadowRoot!.elementFromPoint(clientX, clientY)!;
      target.dispatchEvent(
        new MouseEvent('click', { detail, clientX, clientY, bubbles: true, composed: true }),
      );
    }
    expect(eventTypes()).to.eql(['before-start', 'start']);
  });
});

describe('slotted text', () => {
  for (const slot of ['ready', 'end']) {
    it(`of the ${slot} screen can be selected`, async () => {
      const element = await mount(
        `${still} preset="sprint"`,
        `<span slot="${slot}">SNAKE2031</span>`,
      );
      if (slot === 'end') stepToEnd(element);
      await wait(600);
      const { game } = element;
      const { status } = game;
      const code = element.querySelector('span')!;
      await drag(pointOf(code, 0.01), pointOf(code, 0.99));
      expect(`${getSelection()}`).to.include('NAKE203');
      if (slot === 'end') await click(code);
      expect(element.game).to.equal(game).and.include({ status });
    });
  }
});

describe("a replay's seek bar", () => {
  it('leaves Space to play it', async () => {
    const element = await render(
      `<snake-game replay="${recordGame().replay}"></snake-game><div style="height: 400vh"></div>`,
    );
    await click(find(element, 'input'));
    await press('Space');
    await wait(1500);
    await frames(10);
    expect([element.game.tick, scrollY]).to.eql([60, 0]);
  });
});

describe('a mouse', () => {
  it('steers by a drag that ends outside the board, of which the page hears nothing', async () => {
    const element = await mount(`${still} style="width: 300px"`);
    element.start();
    await frames();
    const heard: string[] = [];
    const listening = new AbortController();
    for (const type of ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click']) {
      document.addEventListener(type, () => heard.push(type), listening);
    }
    const [x, y] = pointOf(find(element, '.board'));
    await drag([x, y], [x, y + 300]);
    listening.abort();
    expect([nextMove(element), element.game.status, heard]).to.eql(['down', 'playing', []]);
  });
});

describe('a slow sideways swipe', () => {
  for (const [screen, attributes] of [
    ['ready', ''],
    ['paused', ''],
    ['autoplay', 'autoplay'],
  ]) {
    it(`plays from the card of the ${screen} screen`, async function () {
      needs(this, 'touch');
      const element = await mount(`${still} ${attributes}`);
      if (screen === 'paused') element.start();
      if (screen === 'paused') element.pause();
      await frames();
      const [x, y] = pointOf(find(element, '.panel'), 0.3);
      await touch.start(x, y);
      for (let moved = 3; moved < 60; moved += 3) await touch.move(x + moved, y);
      for (let moved = 3; moved < 60; moved += 3) await touch.move(x + 57, y - moved);
      await touch.end();
      await frames();
      expect([element.game.status, find(element, '.panel'), nextMove(element)]).to.eql([
        'playing',
        null,
        'up',
      ]);
    });
  }
});
