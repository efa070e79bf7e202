import { needs, setViewport } from '@snake/tooling/commands';
import { expect } from 'chai';
import type { SnakeGame } from '../../src/index.js';
import { buttonOf } from '../arcade/patron.js';
import { expectNoViolations } from './axe.js';
import {
  click,
  find,
  frames,
  mount,
  pointOf,
  press,
  recordGame,
  render,
  stub,
  until,
  useFakeClock,
  wait,
} from './player.js';

const address = location.href;
beforeEach(useFakeClock);
afterEach(() => history.replaceState(null, '', address));

const refuse = () => Promise.reject(new DOMException('', 'NotAllowedError'));

async function ended(attributes = ''): Promise<SnakeGame> {
  const element = await mount(`share menu mode="walls" speed="50" ${attributes}`);
  element.focus();
  element.start();
  await until(() => element.game.result);
  await wait(1500);
  return element;
}

/** Whether a click near each corner would reach it. */
const isInView = (element: SnakeGame, target: Element) =>
  [0.2, 0.8].every((share) =>
    target.contains(element.shadowRoot!.elementFromPoint(...pointOf(target, share, share))),
  );

describe('where the clipboard is refused, the link is in view and selected', () => {
  for (const [width, height] of [
    [374, 300],
    [300, 250],
    [240, 240],
    [320, 568],
    [800, 200],
  ]) {
    it(`in ${width}x${height}`, async function () {
      needs(this, 'viewport');
      await setViewport({ width, height });
      stub(navigator, 'share', refuse);
      stub(navigator.clipboard, 'writeText', refuse);
      const element = await ended(`style="height:${height - 16}px"`);
      buttonOf(element, 'Share').focus();
      await press('Enter');
      await until(() => find(element, 'input'));
      await frames();
      const field = find<HTMLInputElement>(element, 'input');
      expect(isInView(element, field)).to.equal(true);
      expect(element.shadowRoot!.activeElement === field).to.equal(true);
      expect(field.value.slice(field.selectionStart!, field.selectionEnd!)).to.match(
        /^http.*#snake=S/,
      );
      await expectNoViolations(element);
    });
  }
});

it('copies the link after a share sheet that has no Copy', async () => {
  const copied: string[] = [];
  stub(navigator, 'share', async () => {});
  stub(navigator.clipboard, 'writeText', async (text) => copied.push(text));
  const element = await ended('style="width:374px;height:300px"');
  buttonOf(element, 'Share').focus();
  await press('Enter');
  await until(() => buttonOf(element, 'Copy link'));
  await wait(600);
  await expectNoViolations(element);
  await click(buttonOf(element, 'Copy link'));
  await until(() => buttonOf(element, 'Copied'));
  expect(copied).to.eql([
    `${location.origin}${location.pathname}#snake=${element.snapshot().replay}`,
  ]);
});

it('shows the race to a friend, far down a page and in a tab that needs its anchor', async () => {
  let link = '';
  stub(navigator, 'share', async ({ text }) => (link = text.split('\n').at(-1)));
  const page = `<style>#games:not(:target) { display: none }</style>
    <div id="games"><div style="height:300vh"></div>
    <snake-game share ghost="${recordGame().replay}" style="width:300px"></snake-game></div>`;
  const sender = await render(page);
  location.hash = 'games';
  while (!sender.game.result) sender.step();
  sender.scrollIntoView();
  await wait(1500);
  await click(buttonOf(sender, 'Share'));
  await until(() => link);

  // The friend's page has gone to its anchor by the time that the game arrives.
  sender.remove();
  location.hash = '';
  location.hash = new URL(link).hash;
  history.replaceState(null, '', link);
  const arrival = document.createElement('snake-game');
  arrival.share = true;
  arrival.style.width = '300px';
  document.getElementById('games')!.append(arrival);
  await frames();
  expect(arrival.game.seed).to.equal('recorded');
  expect(isInView(arrival, buttonOf(arrival, 'Play'))).to.equal(true);
});
