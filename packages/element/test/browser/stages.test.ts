import { expect } from 'chai';
import type { SnakeGame } from '../../src/index.js';
import { buttonOf } from '../arcade/patron.js';
import { expectNoViolations } from './axe.js';
import {
  click,
  details,
  find,
  frames,
  mount,
  press,
  render,
  textOf,
  until,
  useFakeClock,
  wait,
} from './player.js';

beforeEach(useFakeClock);

const stages = `
  <snake-stage name="Yard" grid-size="9" food="60" target-score="2" par="5s" seed="1"></snake-stage>
  <snake-stage name="Cellar" grid-size="20x10" mode="keys night" target-score="8" time-limit="1:30"></snake-stage>`;

async function won(attributes = ''): Promise<SnakeGame> {
  const element = await mount(`lives="3" ${attributes}`, stages);
  element.focus();
  await frames();
  await press('ArrowRight');
  await until(() => element.game.result);
  return element;
}

describe('stages', () => {
  it("go from a win to the next card by keys, in that stage's own shape", async () => {
    const element = await won();
    await press('ArrowUp');
    expect(element.game.status).to.equal('won');
    await wait(3000);
    await press('Enter');
    await until(() => textOf(element, '[part=stage]')?.includes('Cellar'));
    await frames();
    const spare = element.offsetHeight - find(element, '.frame').offsetHeight;
    expect([element.game.status, spare]).to.eql(['ready', 0]);
    await press('ArrowUp');
    expect([element.game.status, element.game.cols]).to.eql(['playing', 20]);
  });

  it('keep each button of a win in a small box, and can be read by all', async () => {
    const element = await won('share style="width: 300px; height: 280px"');
    await wait(3000);
    const box = element.getBoundingClientRect();
    for (const name of ['Next stage', 'Play again', 'Stages', 'Share']) {
      const { top, bottom } = buttonOf(element, name).getBoundingClientRect();
      expect(top >= box.top && bottom <= box.bottom, name).to.equal(true);
    }
    await expectNoViolations(element);
    await click(buttonOf(element, 'Stages'));
    await until(() => find(element, '.layer'));
    await expectNoViolations(element);
  });

  for (const [attributes, content] of [
    ['mode="magnet"', ''],
    ['mode="magnet night" menu', ''],
    ['menu="journey" stage="orchard"', ''],
    ['menu="journey" stage="orchard"', '<p slot="ready">Welcome</p>'],
  ]) {
    it(`name a mode once on the ready card, with or without room for rules: ${attributes} ${content}`, async () => {
      const rulesShown = [];
      for (const width of [240, 600]) {
        const element = await mount(`${attributes} style="width: ${width}px"`, content);
        await frames();
        const shown = [...element.shadowRoot!.querySelectorAll('.panel bdi')]
          .filter((each) => each.getClientRects().length)
          .map(({ textContent }) => textContent);
        expect(shown.join().match(/Magnet/g)).to.have.length(1);
        rulesShown.push(shown.join().includes('Food slides'));
      }
      expect(rulesShown).to.eql([false, true]);
    });
  }

  it('take what was set on them before they were upgraded', async () => {
    const template = document.createElement('template');
    template.innerHTML = `<snake-game>${stages}</snake-game>`;
    const element = template.content.querySelector('snake-game')!;
    element.querySelector('snake-stage')!.lives = 7;
    (await render('<snake-game></snake-game>')).replaceWith(element);
    await frames();
    expect(element.game.options).to.include({ cols: 9, lives: 7 });
    expect(details('error')).to.eql([]);
  });
});

describe('a lost life', () => {
  it('leaves the snake in sight beside its card, and goes on at a key', async () => {
    const element = await mount('lives="2" grid-size="12" food="0" style="width: 340px"');
    element.focus();
    await frames();
    await press('ArrowUp');
    await until(() => find(element, '.cue'));
    const { tick, snakes } = element.game;
    const [card, board] = ['.cue .panel', 'canvas'].map((part) =>
      find(element, part).getBoundingClientRect(),
    );
    const headY = board.top + ((snakes[0].head.y + 0.5) * board.height) / 12;
    expect(headY < card.top || headY > card.bottom).to.equal(true);
    await wait(600);
    expect(element.game.tick).to.equal(tick);
    await press('ArrowDown');
    await wait(150);
    expect([element.game.tick, element.game.snakes[0].direction]).to.eql([tick + 1, 'down']);
  });
});
