// A host may listen to any family of events for the same gesture.
import type { SnakeGame } from '@snake/element';
import { needs, touch } from '@snake/tooling/commands';
import { expect } from 'chai';
import {
  click,
  dragMouse,
  eventTypes,
  frames,
  nextMove,
  onBoard,
  paces,
  pointOf,
  press,
  render,
  settle,
  stepToEnd,
  still,
  swipe,
  useFakeClock,
  wait,
} from './visitor.js';

beforeEach(useFakeClock);

const types = `pointerdown pointermove pointerup touchstart touchmove touchend mousedown mousemove
  mouseup click keydown keypress keyup`.split(/\s+/);

describe("a page's own listeners", () => {
  let element: SnakeGame;
  let heard: Event[] = [];
  const heardTypes = () => [...new Set(heard.map(({ type }) => type))];
  const beside = () => pointOf(document.querySelector('#beside')!, 0.2);

  for (const type of types) {
    document.addEventListener(type, (event) => {
      // A pointer that only hovers is no gesture.
      if (!(type.endsWith('move') && (event as MouseEvent).buttons === 0)) heard.push(event);
    });
  }

  beforeEach(async () => {
    element = await render(`<snake-game ${still} style="width: 400px">
        <p slot="end">Your code is <b id="code">SNAKE2468</b></p>
      </snake-game><p id="beside" style="height: 80px; touch-action: none"></p>`);
    element.focus();
    await frames();
    heard = [];
  });

  describe('in play', () => {
    beforeEach(() => element.start());

    for (const pace of paces) {
      it(`hear nothing of a swipe of ${pace} px a move, and all of the next one beside the game`, async function () {
        needs(this, 'touch');
        await swipe(onBoard(element), [0, -60], pace);
        expect([heardTypes(), nextMove(element)]).to.eql([[], 'up']);
        await swipe(beside(), [60, 0]);
        expect(heardTypes()).to.include.members(types.slice(0, 6));
        expect(heard.filter((event) => event.defaultPrevented)).to.eql([]);
      });
    }

    it('hear nothing of a drag of the mouse', async () => {
      await dragMouse(onBoard(element), [0, -60]);
      expect([heardTypes(), nextMove(element)]).to.eql([[], 'up']);
    });

    it('hear nothing of a tap that pauses', async function () {
      needs(this, 'touch');
      await touch.tap(...onBoard(element));
      await settle();
      expect([heardTypes(), element.game.status]).to.eql([[], 'paused']);
    });

    it('hear nothing of a key that steers, and all of another', async () => {
      await press('w');
      expect([heardTypes(), nextMove(element)]).to.eql([[], 'up']);
      await press('g');
      expect(heardTypes()).to.eql(['keydown', 'keypress', 'keyup']);
      expect(heard.filter((event) => event.defaultPrevented)).to.eql([]);
    });
  });

  describe('after the end', () => {
    beforeEach(async () => {
      element.start();
      stepToEnd(element);
      // The end screen shows, and takes gestures, only after a moment.
      await wait(1200);
    });

    it('let a visitor select the text in the end slot', async () => {
      const code = document.querySelector('#code')!;
      await dragMouse(pointOf(code, 0.01), [0.97 * code.getBoundingClientRect().width, 0]);
      expect([`${getSelection()}`, eventTypes().at(-1)]).to.eql(['SNAKE2468', 'end']);
    });

    it('keep the end screen when that drag runs off the text', async () => {
      await dragMouse(pointOf(document.querySelector('#code')!, 0.01), [110, 120]);
      expect(eventTypes().at(-1)).to.equal('end');
    });

    it('hear a click on that text, which starts no game', async () => {
      await click(document.querySelector('#code')!);
      await settle();
      expect(heardTypes()).to.include.members(['mousedown', 'mouseup', 'click']);
      expect(eventTypes().at(-1)).to.equal('end');
    });
  });
});
