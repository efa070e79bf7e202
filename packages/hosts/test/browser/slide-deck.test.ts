import type { SnakeGame } from '@snake/element';
import { needs } from '@snake/tooling/commands';
import { expect } from 'chai';
import Reveal from 'reveal.js';
import {
  finished,
  frames,
  loadStyles,
  nextMove,
  onBoard,
  paces,
  press,
  render,
  settle,
  still,
  swipe,
  until,
  useFakeClock,
} from './visitor.js';

beforeEach(useFakeClock);

describe('a game on a reveal.js slide', () => {
  let deck: InstanceType<typeof Reveal>;
  let element: SnakeGame;
  const slide = () => deck.getCurrentSlide().id;

  before(() => loadStyles('reveal.js/dist/reveal.css'));
  beforeEach(async () => {
    // There is a slide in each direction, so any input that leaks has somewhere to go.
    element = await render(`<div class="reveal" style="height: 100vh"><div class="slides">
      <section id="before">Before</section>
      <section>
        <section id="above">Above</section>
        <section id="game"><snake-game ${still} style="width: 480px; margin: auto"></snake-game></section>
        <section id="below">Below</section>
      </section>
      <section id="after">After</section>
    </div></div>`);
    deck = new Reveal(document.querySelector('.reveal')!, { transition: 'none', controls: false });
    await finished(deck.initialize());
    deck.slide(1, 1);
    await frames();
    element.focus();
  });
  afterEach(() => deck.destroy());

  it('keeps the keys that start, steer and pause it', async () => {
    for (const [key, direction] of [
      ['ArrowUp', 'up'],
      ['ArrowLeft', 'left'],
      ['s', 'down'],
    ]) {
      await press(key);
      expect([slide(), nextMove(element)]).to.eql(['game', direction]);
      element.step();
    }
    await press('Space');
    expect([slide(), element.game.status]).to.eql(['game', 'paused']);
  });

  it('leaves other keys to the deck, and pauses as its slide goes', async () => {
    await press('ArrowUp', 'PageDown');
    expect(slide()).to.equal('below');
    await until(() => element.game.status === 'paused');
    await press('ArrowRight');
    expect([slide(), element.game.status]).to.eql(['after', 'paused']);
  });

  for (const pace of paces) {
    it(`keeps swipes of ${pace} px a move, and the deck takes the next one beside it`, async function () {
      needs(this, 'touch');
      await swipe(onBoard(element), [70, 0], pace);
      expect([slide(), element.game.status]).to.eql(['game', 'playing']);
      await swipe(onBoard(element), [0, -70], pace);
      await settle();
      expect([slide(), nextMove(element)]).to.eql(['game', 'up']);

      await swipe([innerWidth - 20, 300], [-90, 0]);
      await until(() => slide() === 'after');
    });
  }
});
