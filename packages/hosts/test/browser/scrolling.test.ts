import type { SnakeGame } from '@snake/element';
import { needs } from '@snake/tooling/commands';
import { expect } from 'chai';
import {
  eventTypes,
  frames,
  needsTouchScrolling,
  nextMove,
  onBoard,
  paces,
  press,
  render,
  scrollingEnds,
  settle,
  stepToEnd,
  still,
  swipe,
  until,
  useFakeClock,
  wait,
} from './visitor.js';

beforeEach(useFakeClock);

const article = (attributes: string) =>
  `<snake-game ${still} ${attributes} style="width: 400px"></snake-game><p style="height: 600vh"></p>`;

/** Each puts an article in a page, and gives its game and what scrolls it. */
const pages = {
  async 'a long page'(attributes = '') {
    return { element: await render(article(attributes)), scroller: document.scrollingElement! };
  },
  async 'a <main> that scrolls'(attributes = '') {
    const style = 'position: fixed; inset: 0; overflow: auto';
    const element = await render(`<main style="${style}">${article(attributes)}</main>`);
    return { element, scroller: element.parentElement! };
  },
};

/** Each brings a game in which nobody steers to one of its screens. */
const screens: Record<string, { attributes?: string; reach?(element: SnakeGame): unknown }> = {
  ready: {},
  paused: { reach: (element) => (element.start(), element.pause()) },
  end: { reach: (element) => (element.start(), stepToEnd(element), wait(1200)) },
  autoplay: { attributes: 'autoplay' },
  autostart: { attributes: 'autostart' },
};

for (const [name, open] of Object.entries(pages)) {
  describe(`a game in ${name}`, () => {
    for (const screen of ['paused', 'end']) {
      it(`leaves Down and Space to the reader who has scrolled past its ${screen} screen`, async () => {
        const { element, scroller } = await open();
        element.focus();
        // WebKit scrolls to what has the focus a moment later.
        await settle();
        await screens[screen].reach!(element);
        scroller.scrollTop = 1000;
        await settle();
        const before = eventTypes();
        for (const key of ['ArrowDown', 'Space']) {
          const top = scroller.scrollTop;
          await press(key);
          await until(() => scroller.scrollTop > top);
          await scrollingEnds(scroller);
        }
        expect(eventTypes()).to.eql(before);
      });
    }

    Object.entries(screens).forEach(([screen, { attributes, reach }], i) => {
      const pace = paces[i % paces.length];
      it(`lets a finger scroll past its ${screen} screen, at ${pace} px a move`, async function () {
        needsTouchScrolling(this);
        const { element, scroller } = await open(attributes);
        await reach?.(element);
        await settle();
        const starts = () => eventTypes().filter((type) => /start|resume/.test(type));
        const before = starts();
        await swipe(onBoard(element), [0, -70], pace);
        await scrollingEnds(scroller);
        expect(scroller.scrollTop).to.be.above(30);
        expect(starts()).to.eql(before);
      });
    });

    it('holds the page still for its player, and lets go beside the board', async function () {
      needsTouchScrolling(this);
      const { element, scroller } = await open();
      await swipe(onBoard(element), [70, 0]);
      await swipe(onBoard(element), [0, -70]);
      expect([nextMove(element), scroller.scrollTop]).to.eql(['up', 0]);
      await swipe([600, 300], [0, -70]);
      await scrollingEnds(scroller);
      expect(scroller.scrollTop).to.be.above(30);
    });
  });
}

describe('a sideways swipe on a long page', () => {
  for (const screen of ['ready', 'paused', 'autoplay']) {
    for (const pace of [2, 6, 17]) {
      it(`takes the game from its ${screen} screen, at ${pace} px a move`, async function () {
        needs(this, 'touch');
        const { element } = await pages['a long page'](screens[screen].attributes);
        await screens[screen].reach?.(element);
        await frames();
        // A finger is never quite level.
        await swipe(onBoard(element), [68, 6], pace);
        await swipe(onBoard(element), [0, 51], 17);
        expect([element.game.status, nextMove(element)]).to.eql(['playing', 'down']);
      });
    }
  }
});
