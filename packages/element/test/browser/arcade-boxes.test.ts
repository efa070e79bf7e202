// Each card and layer of the arcade, in boxes of every shape, in long words and from right to left.
import { setViewport, needs } from '@snake/tooling/commands';
import { expect } from 'chai';
import type { SnakeGame } from '../../src/index.js';
import '../../src/translations/ar.js';
import '../../src/translations/de.js';
import '../../src/translations/ru.js';
import { nameOf } from '../arcade/patron.js';
import { find, mount, observersReport, stepToEnd, useFakeClock, wait } from './player.js';

/** A height of 0 is none. */
const boxes = [
  [240, 240],
  [300, 250],
  [400, 300],
  [320, 0],
  [260, 640],
  [760, 260],
  [700, 0],
  [1920, 1080],
];
const settings = [
  'lang="de" mode="arrows gates" pad="on"',
  'lang="ru" mode="keys night walls dizzy flip holes" grid-size="24x16" sound',
  'lang="ar" mode="walls" opponents="2"',
];

const all = (element: SnakeGame, selector: string) =>
  [...element.shadowRoot!.querySelectorAll<HTMLElement>(selector)].filter(
    (each) => each.getClientRects().length,
  );
const rectOf = (part: Element) => part.getBoundingClientRect();
const placeOf = (part: Element) => Object.values(rectOf(part).toJSON()).map(Math.round).join();

async function press(element: SnakeGame, part: string, index = 0): Promise<void> {
  all(element, `[part~=${part}-button]`)[index].click();
  await element.updateComplete;
}

/** Each button is big enough for a finger, and is what a finger meets once it is scrolled to. */
function expectUsable(element: SnakeGame, holder: string, what: string): void {
  const buttons = all(element, `${holder} button`);
  expect(buttons, what).not.to.be.empty;
  for (const button of buttons) {
    const name = `${what}: ${nameOf(button)}`;
    button.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { left, top, right, bottom, width, height } = rectOf(button);
    expect(Math.min(width, height), name).to.be.at.least(43.5);
    const [x, y] = [left + width / 2, top + height / 2];
    const hitAt = (...point: [number, number]) => element.shadowRoot!.elementFromPoint(...point);
    expect(hitAt(x, y)?.closest('button') === button, name).to.be.true;
    // An edge may lie under a scroll bar that floats over its list.
    for (const hit of [
      hitAt(x, top + 3),
      hitAt(x, bottom - 3),
      hitAt(left + 3, y),
      hitAt(right - 3, y),
    ])
      expect(hit?.closest('button') === button || hit?.matches('.content, .tabs'), name).to.be.true;
    expect(button.scrollWidth, name).to.be.at.most(button.clientWidth + 1);
  }
  // Only what is meant to scroll has done so.
  expect(find(element, '.frame').scrollTop, what).to.equal(0);
}

function expectSnakeClear(element: SnakeGame, what: string): void {
  const { rows, snakes } = element.game;
  const [canvas, panel] = [rectOf(find(element, 'canvas')), rectOf(find(element, '.panel'))];
  const y = canvas.top + ((snakes[0].head.y + 0.5) * canvas.height) / rows;
  expect(y, what).not.to.be.within(panel.top, panel.bottom);
}

/** Every rule shows whole, on the card or behind its button. */
async function expectRulesReadable(element: SnakeGame): Promise<void> {
  const isBehindButton = all(element, '[part~=rules-button]').length > 0;
  if (isBehindButton) await press(element, 'rules');
  expect(all(element, '[part~=rule]')).to.have.length(element.game.options.modes!.length);
  if (!isBehindButton) {
    const words = find(element, '.words');
    expect(words.scrollHeight, 'the rules on the card').to.be.at.most(words.clientHeight + 1);
    return;
  }
  expectUsable(element, '.layer', 'rules');
  await press(element, 'done');
}

describe('the arcade', () => {
  for (const width of [200, 220, 250, 280, 320]) {
    it(`shows choices under the menu's tabs in a sidebar of ${width} px`, async () => {
      const element = await mount(`menu lang="ru" pad="off" style="width: ${width}px"`);
      await observersReport();
      await press(element, 'menu');
      const room = rectOf(find(element, '.content')).bottom - rectOf(find(element, '.option')).top;
      expect(room).to.be.at.least(44);
      expectUsable(element, '.foot', 'the menu');
    });
  }

  for (const [width, height] of boxes) {
    for (const attributes of settings) {
      it(`can be used in ${width}x${height || 'auto'}, with ${attributes}`, async function () {
        if (width > 800) needs(this, 'viewport');
        if (width > 800) await setViewport({ width: width + 20, height: height + 20 });
        useFakeClock();
        const style = `style="width: ${width}px; ${height ? `height: ${height}px` : ''}"`;
        const plain = await mount(`${attributes} ${style}`);
        await observersReport();
        const plainBoard = find(plain, 'canvas').clientWidth;
        const element = await mount(`menu share ghost seed="2" ${attributes} ${style}`);
        await observersReport();
        expect(find(element, 'canvas').clientWidth).to.equal(plainBoard);

        expectUsable(element, '.panel', 'ready');
        expectSnakeClear(element, 'ready');
        await expectRulesReadable(element);

        element.step();
        element.pause();
        expectUsable(element, '.panel', 'paused');
        expectSnakeClear(element, 'paused');
        element.resume();
        stepToEnd(element);
        await wait(600);
        expectUsable(element, '.panel', 'end');

        const size = () => [element.offsetWidth, element.offsetHeight];
        const sizeBefore = size();
        await press(element, 'menu');
        for (const tab of all(element, '[part~=tab-button]').keys()) {
          await press(element, 'tab', tab);
          expectUsable(element, '.layer', `section ${tab}`);
          const places = () => all(element, '.layer button').map(placeOf);
          const before = places();
          await press(element, 'option', 0);
          await element.updateComplete;
          expect(places(), `section ${tab}, after a pick`).to.eql(before);
        }
        await press(element, 'done');
        expect(size()).to.eql(sizeBefore);
        await press(element, 'play');
        await wait(500);
        expect(element.game.tick).to.be.above(0);
      });
    }
  }
});
