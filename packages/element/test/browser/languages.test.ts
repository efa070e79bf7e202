import { setViewport, needs } from '@snake/tooling/commands';
import { expect } from 'chai';
import '../../src/arcade/index.js';
import { languageFiles } from '../../src/text/locale.js';
import type { SnakeGame } from '../../src/index.js';
import { find, frames, mount, nextMove, press, stepToEnd, still, until } from './player.js';

for (const code of languageFiles) await import(`../../src/translations/${code}.ts`);

const part = (element: SnakeGame, name: string) => find(element, `[part~=${name}]`);
const parts = (element: SnakeGame, name: string) => [
  ...element.shadowRoot!.querySelectorAll<HTMLElement>(`[part~=${name}]`),
];
async function openMenu(element: SnakeGame): Promise<void> {
  part(element, 'menu-button').click();
  await frames(1);
}
const leftOf = (target: Element) => target.getBoundingClientRect().left;

describe('Arabic, in a page that reads from left to right', () => {
  it('mirrors the HUD, but neither the pad nor the board', async () => {
    const attributes = `${still} pad="on" seed="1" maze="corners"`;
    const english = await mount(attributes);
    await frames();
    const board = find<HTMLCanvasElement>(english, 'canvas').toDataURL();

    const element = await mount(`${attributes} lang="ar"`);
    await frames();
    expect(find<HTMLCanvasElement>(element, 'canvas').toDataURL()).to.equal(board);
    const [score, best, left, right] = [
      'score-reading',
      'best-reading',
      'left-button',
      'right-button',
    ].map((name) => leftOf(part(element, name)));
    expect(score).to.be.above(best);
    expect(left).to.be.below(right);

    element.focus();
    await press('ArrowUp');
    element.step();
    await press('ArrowLeft');
    expect(nextMove(element)).to.equal('left');
  });

  it('mirrors the menu, where an arrow still moves the way that it points', async () => {
    const element = await mount('menu lang="ar"');
    await openMenu(element);
    const [first, second] = parts(element, 'tab-button');
    expect(leftOf(second)).to.be.below(leftOf(first));
    first.focus();
    await press('ArrowLeft');
    expect(element.shadowRoot!.activeElement).to.equal(second);
    await press('ArrowRight');
    expect(element.shadowRoot!.activeElement).to.equal(first);
  });
});

describe('at 320 px, nothing sticks out of the menu or the end card', () => {
  function expectToFit(element: SnakeGame, card: string): void {
    const frame = part(element, 'frame').getBoundingClientRect();
    const texts = [...part(element, card).querySelectorAll('bdi')].filter(
      // A tab's value is cut short on purpose.
      (text) => text.offsetWidth && !text.closest('small'),
    );
    expect(texts.length).to.be.above(1);
    for (const text of texts) {
      const { left, right } = text.getBoundingClientRect();
      const room = text.closest('button')?.getBoundingClientRect() ?? frame;
      expect(left, text.textContent).to.be.above(Math.max(room.left, frame.left) - 1);
      expect(right, text.textContent).to.be.below(Math.min(room.right, frame.right) + 1);
    }
  }

  for (const lang of ['tr', 'hi', 'zh', ...languageFiles]) {
    it(`in ${lang}`, async function () {
      needs(this, 'viewport');
      await setViewport({ width: 320, height: 568 });
      const element = await mount(`menu share mode="gates" lang="${lang}"`);
      expect(part(element, 'frame').lang).to.equal(lang);
      expectToFit(element, 'ready-card');
      await openMenu(element);
      expectToFit(element, 'menu');
      part(element, 'done-button').click();
      stepToEnd(element);
      await until(() => part(element, 'share-button'));
      expectToFit(element, 'end-card');
    });
  }
});
