import type { SnakeGame } from '@snake/element';
import { needs } from '@snake/tooling/commands';
import { expect } from 'chai';
import Embla from 'embla-carousel';
import Swiper from 'swiper';
import { Keyboard } from 'swiper/modules';
import {
  boardOf,
  dragMouse,
  frames,
  loadStyles,
  nextMove,
  onBoard,
  paces,
  pointOf,
  press,
  render,
  settleInRealTime,
  still,
  swipe,
  until,
} from './visitor.js';

/** Each starts on the middle one of three slides. */
const libraries = {
  Swiper(box: HTMLElement) {
    const options = { initialSlide: 1, speed: 0, modules: [Keyboard], keyboard: true };
    const swiper = new Swiper(box, options);
    return {
      slide: () => swiper.activeIndex,
      next: () => swiper.slideNext(),
      destroy: () => swiper.destroy(),
    };
  },
  Embla(box: HTMLElement) {
    const embla = Embla(box, { startIndex: 1 });
    return {
      slide: () => embla.selectedScrollSnap(),
      next: () => embla.scrollNext(true),
      destroy: () => embla.destroy(),
    };
  },
};

const slideOf = (content: string) =>
  `<div class="swiper-slide" style="flex: 0 0 100%">${content}</div>`;

before(() => loadStyles('swiper/swiper.css'));

for (const [name, create] of Object.entries(libraries)) {
  describe(`a game in a carousel of ${name}`, () => {
    let carousel: ReturnType<typeof create>;
    let element: SnakeGame;
    const onCaption = () => pointOf(document.querySelector('#caption')!, 0.9);

    /** Holds that the slide moves at no moment of a gesture, not only that it comes back. */
    async function expectUnmoved(gesture: () => Promise<void>) {
      const places = new Set<number>();
      const watch = setInterval(() => places.add(Math.round(element.getBoundingClientRect().x)), 8);
      await frames();
      await gesture()
        .then(settleInRealTime)
        .finally(() => clearInterval(watch));
      expect([carousel.slide(), places.size]).to.eql([1, 1]);
    }

    beforeEach(async () => {
      const game = `<snake-game ${still} pad="off"></snake-game><p id="caption" style="height: 70px">Caption</p>`;
      element = await render(`<div class="swiper" style="width: 400px; touch-action: pan-y">
        <div class="swiper-wrapper">${['Before', game, 'After'].map(slideOf).join('')}</div>
      </div>`);
      carousel = create(document.querySelector('.swiper')!);
      await frames();
    });
    afterEach(() => carousel.destroy());

    for (const pace of paces) {
      it(`keeps swipes of ${pace} px a move, and the carousel takes the next one beside it`, async function () {
        needs(this, 'touch');
        await expectUnmoved(async () => {
          await swipe(onBoard(element), [80, 0], pace);
          await swipe(onBoard(element), [0, -50], pace);
          element.step();
          await swipe(onBoard(element), [-80, 0], pace);
        });
        expect([element.game.status, nextMove(element)]).to.eql(['playing', 'left']);

        await swipe(onCaption(), [-280, 0], 17);
        await until(() => carousel.slide() === 2);
      });
    }

    it('keeps a drag of the mouse, and the carousel takes the next one beside it', async () => {
      element.start();
      element.turn('up');
      element.step();
      await expectUnmoved(() => dragMouse(pointOf(boardOf(element), 0.9), [-280, 0]));
      expect(nextMove(element)).to.equal('left');

      await dragMouse(onCaption(), [-280, 0]);
      await until(() => carousel.slide() === 2);
    });

    it('keeps the arrows', async () => {
      element.focus();
      await expectUnmoved(() => press('ArrowRight'));
      expect(element.game.status).to.equal('playing');
    });

    it('pauses as its slide goes, and no key resumes it there', async () => {
      element.focus();
      await press('ArrowUp');
      carousel.next();
      await until(() => element.game.status === 'paused');
      await press('Space', 'w');
      await settleInRealTime();
      expect([carousel.slide(), element.game.status]).to.eql([2, 'paused']);
    });
  });
}
