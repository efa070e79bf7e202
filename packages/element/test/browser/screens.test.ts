import { createGame } from '@snake/core';
import { sendMouse } from '@snake/tooling/commands';
import { expect } from 'chai';
import type { SnakeGame } from '../../src/index.js';
import { translations } from '../../src/text/labels.js';
import {
  click,
  find,
  frames,
  mount,
  pointOf,
  press,
  recordGame,
  render,
  stepToEnd,
  still,
  stub,
  textOf,
  useFakeClock,
  wait,
} from './player.js';

const all = (element: SnakeGame, selector: string) => [
  ...element.shadowRoot!.querySelectorAll<HTMLElement>(selector),
];

function textNodes(element: SnakeGame): Text[] {
  const walker = document.createTreeWalker(find(element, '.frame'), NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes.filter(({ data }) => data.trim());
}

function feed(element: SnakeGame, player = 0): void {
  const { head, direction } = element.game.snakes[player];
  element.edit({ type: 'add-food', cell: element.game.neighbor(head, direction) });
  element.step();
}

describe('the end card', () => {
  const card = (element: SnakeGame) =>
    all(element, '.end p').map((line) => line.textContent.trim());

  it('names the bot that won, and why', async () => {
    const element = await mount('opponents="2" seed="a"');
    stepToEnd(element);
    expect(card(element)).to.eql([
      'Bot 1 wins!',
      'The top-scoring survivor',
      'You hit the edge',
      'Score 0 – 1 – 0',
    ]);
  });

  it('says why the lower score won', async () => {
    const element = await mount(`${still} players="2"`);
    feed(element, 1);
    element.turn('down', 1);
    stepToEnd(element);
    expect(card(element)).to.eql(['Player 1 wins!', 'The last survivor', 'Score 0 – 1']);
  });

  it('has an attached game’s names, as text', async () => {
    const element = await mount();
    const game = createGame({ players: 2, food: 0 });
    element.attach(game, { you: 1, names: ['<i>$&</i>', 'Lin'] });
    game.turn('down', 1);
    while (!game.result) element.present(game.step());
    await element.updateComplete;
    expect(textOf(element, '.hud')).to.equal('<i>$&</i> 0Lin 0');
    expect(textOf(element, '.title')).to.equal('<i>$&</i> wins!');
  });
});

describe('under pace scoring', () => {
  it('foods lead, and the pace shows from the first bite', async () => {
    const element = await mount(`${still} preset="marathon" hud="best score"`);
    await element.updateComplete;
    expect(textOf(element, '.hud')).to.equal('Food 0Best 0Pace –');
    feed(element);
    stepToEnd(element);
    const pace = element.game.score.toFixed(2);
    expect(textOf(element, '.hud')).to.equal(`Food 1Best 0Pace ${pace}`);
    expect(textOf(element, '.score')).to.contain(`Food 1 · Pace ${pace}`);
  });
});

describe('a player is told', () => {
  it('that a replay is one', async () => {
    expect(
      find(await mount(`replay="${recordGame().replay}"`), '.caption').innerText.trim(),
    ).to.equal('Replay');
  });

  it('only what works, during autoplay', async () => {
    const element = await mount('autoplay hud="none"');
    const seen = [];
    for (const act of [() => {}, () => element.focus(), () => press('Space')]) {
      await act();
      await element.updateComplete;
      seen.push(find(element, '.panel').innerText.replace(/\s+/g, ' ').trim());
    }
    expect(seen).to.eql([
      'Click to play with the keys Play',
      'Arrows steer, Space pauses Play',
      'Paused Arrows or Space resume Play',
    ]);
  });

  it('to get ready, until the snake moves', async () => {
    useFakeClock();
    const element = await mount('wrap');
    await click(find(element, '.panel button'));
    expect([textOf(element, '.cue'), element.game.tick]).to.eql(['Get ready', 0]);
    await wait(2000);
    expect([find(element, '.cue'), element.game.tick > 0]).to.eql([null, true]);
  });

  it('that the page is holding the start back', async () => {
    const element = await mount();
    element.addEventListener('snake-before-start', (event) => event.preventDefault());
    const isBusy = () => find(element, '.panel button').getAttribute('aria-busy');
    expect(isBusy()).to.equal('false');
    await click(find(element, '.panel button'));
    expect(isBusy()).to.equal('true');
  });

  it('which snake is theirs by its pattern, on the keys and in the HUD', async () => {
    const element = await mount('players="4" theme="lcd"');
    const patterns = (where: string) =>
      all(element, `${where} .swatch path`).map((path) => path.getAttribute('d'));
    expect(new Set(patterns('.caps')).size).to.equal(4);
    expect(patterns('.hud')).to.eql(patterns('.caps'));
  });

  it('the letters that are on an AZERTY keyboard', async () => {
    const layout = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', KeyS: 's', KeyD: 'd' }));
    stub(navigator, 'keyboard', { getLayoutMap: async () => layout });
    const element = await mount();
    await frames();
    expect(
      all(element, 'kbd')
        .map((key) => key.textContent)
        .join(''),
    ).to.equal('ZDSQ');
  });

  it('the usual letters where the layout is refused', async () => {
    stub(navigator, 'keyboard', { getLayoutMap: () => Promise.reject(new Error('In a frame')) });
    const element = await mount();
    await frames();
    expect(
      all(element, 'kbd')
        .map((key) => key.textContent)
        .join(''),
    ).to.equal('WDSA');
  });
});

describe('the words', () => {
  it('stay right after a translator has swapped the text nodes', async () => {
    const element = await mount(still);
    const translate = () => {
      for (const node of textNodes(element)) {
        if (node.parentElement!.closest('[translate=no]')) expect(node.data).to.match(/^[\dA-Z]$/);
        node.replaceWith(
          Object.assign(document.createElement('font'), { textContent: `~${node.data}` }),
        );
      }
    };
    expect(all(element, 'kbd').filter((key) => !key.closest('[translate=no]'))).to.eql([]);
    translate();
    feed(element);
    element.pause();
    await element.updateComplete;
    expect(textOf(element, '.stat')).to.equal('~Score 1');
    expect(textOf(element, '.panel button')).to.equal('Resume');
  });

  it('read from left to right in a right-to-left page', async () => {
    const element = await render(
      `<div dir="rtl"><snake-game ${still} players="2" hud="speed"></snake-game></div>`,
    );
    element.turn('down', 1);
    stepToEnd(element);
    for (const node of textNodes(element)) {
      const leftOf = (index: number) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + 1);
        return range.getBoundingClientRect().left;
      };
      expect(leftOf(0), node.data).to.be.below(leftOf(node.length - 1));
    }
    expect(textOf(element, '.title')).to.equal('Player 1 wins!');
  });

  for (const attributes of [
    '',
    'autoplay',
    'opponents="2"',
    'preset="marathon"',
    'preset="sprint"',
    `replay="${recordGame().replay}"`,
  ]) {
    it(`are all labels with ${attributes.slice(0, 20) || 'no attributes'}`, async () => {
      const element = await mount(`${attributes} rules='{"maxTicks":5}'`);
      element.labels = Object.fromEntries(Object.keys(translations).map((name) => [name, '#']));
      for (const act of [
        () => {},
        () => (element.step(), element.pause()),
        () => (element.resume(), stepToEnd(element)),
      ]) {
        act();
        await element.updateComplete;
        const words = textNodes(element).filter((node) => !node.parentElement!.closest('kbd'));
        expect(words.map(({ data }) => data).join(''))
          .to.contain('#')
          .and.not.to.match(/\p{L}/u);
      }
    });
  }

  for (const slot of ['ready', 'end']) {
    it(`of the ${slot} slot can be selected`, async () => {
      const element = await mount(still, `<span slot="${slot}">SNAKE-2027</span>`);
      if (slot === 'end') stepToEnd(element);
      await frames();
      const { status } = element.game;
      await sendMouse({ type: 'move', position: pointOf(element.children[0], 0.01) });
      await sendMouse({ type: 'down' });
      for (const x of [0.5, 0.99])
        await sendMouse({ type: 'move', position: pointOf(element.children[0], x) });
      await sendMouse({ type: 'up' });
      expect([`${getSelection()}`, element.game.status]).to.eql(['SNAKE-2027', status]);
    });
  }
});

describe('a page can style', () => {
  it('each button, reading and card by a part of its own', async () => {
    const element = await mount('sound pad="on" hud="score best length level speed time"');
    const own = all(element, 'button, .stat, .panel').map(({ part }) => [...part].at(-1));
    expect(own).to.have.length(14);
    expect(new Set(own).size).to.equal(14);
    expect(all(element, 'button:not([part~=button])')).to.eql([]);
  });

  it('the corners, the spacing and the font', async () => {
    const element = await mount(
      'style="--snake-radius: 0px; --snake-spacing: 2px; --snake-font: cursive"',
    );
    for (const part of all(element, '.frame, .panel, button'))
      expect(getComputedStyle(part)).to.include({
        borderTopLeftRadius: '0px',
        fontFamily: 'cursive',
      });
    expect(getComputedStyle(find(element, '.hud')).paddingLeft).to.equal('2px');
  });

  it('the font by its own', async () => {
    expect(
      getComputedStyle(find(await mount('style="font-family: monospace"'), 'button')).fontFamily,
    ).to.equal('monospace');
  });
});
