// A visitor who does anything at any time. Only what they could see is read.
import { browser, setCoarsePointer, touch } from '@snake/tooling/commands';
import { expect } from 'chai';
import type { SnakeGame } from '../../src/index.js';
import {
  click,
  find,
  observersReport,
  pointOf,
  press,
  render,
  scrollingEnds,
  swipe,
  useFakeClock,
  wait,
} from './player.js';

const SEEDS = 12;
const STEPS = 24;

const boxes = [
  '',
  'width: 320px',
  'width: 400px; height: 300px',
  'width: 240px; height: 240px',
  'width: 760px; height: 200px',
  'width: 300px; height: 560px',
];
const games = [
  '',
  'players="2"',
  'opponents="1"',
  'autoplay',
  'autoplay hud="none"',
  'autostart autofocus',
  'preset="sprint"',
  'preset="fullpage"',
  `rules='{"maxTicks":6}' wrap`,
];
const looks = {
  theme: ['dark', 'lcd'],
  pad: ['on', 'off'],
  motion: ['step', 'smooth'],
  sound: ['', 'off'],
};
const arrows = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

function isShown(part?: Element | null): boolean {
  if (!part?.getClientRects().length || getComputedStyle(part).visibility === 'hidden')
    return false;
  const { left, top, width, height } = part.getBoundingClientRect();
  const root = part.getRootNode() as ShadowRoot;
  const hit = root.elementFromPoint(left + width / 2, top + height / 2);
  return !!hit && (part.contains(hit) || hit.contains(part));
}

class Visit {
  /** All that has been done, for the message of a failure. */
  readonly story: string[] = [];
  readonly complaints: string[] = [];
  #random: number;
  element!: SnakeGame;
  /** Ticks of games that a person steers. */
  ticks = 0;
  turns = 0;
  #endedAt?: number;
  #steeredAt = -Infinity;
  #jumpedAt = -Infinity;
  #isSteering = false;

  constructor(seed: number) {
    this.#random = Math.imul(seed, 0x9e3779b1) >>> 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    this.#random = (this.#random * 48271) % 0x7fffffff;
    return items[(this.#random >> 8) % items.length];
  }

  get isPersons(): boolean {
    return !find(this.element, '.demo');
  }

  /** How much of the board is on the screen. */
  get share(): number {
    const { top, bottom, height } = find(this.element, '.canvas').getBoundingClientRect();
    return (Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height, innerHeight);
  }

  async open(seed: number, hasTouch: boolean): Promise<void> {
    const attributes = `${games[seed % games.length]} style="${this.pick(boxes)}"`;
    const isHolding = this.pick([false, false, true]);
    this.story.push(attributes, `holds the start: ${isHolding}`, `touch: ${hasTouch}`);
    const element = (this.element = await render(
      `<input style="position: fixed; top: 0; right: 0; width: 20px; z-index: 1">
      <p style="height: ${this.pick([0, 500])}px"></p>
      <snake-game grid-size="12" speed="8" seed="${seed}" ${attributes}></snake-game>
      <p style="height: 300vh"></p>`,
    ));
    element.addEventListener('snake-before-start', (event) => {
      this.#checkRead();
      if (!isHolding) return;
      event.preventDefault();
      setTimeout(() => element.restart(), 300);
    });
    element.addEventListener('snake-turn', () => this.turns++);
    element.addEventListener('snake-tick', () => this.isPersons && this.#checkSeen());
    element.addEventListener('snake-end', () => {
      if (this.isPersons) this.#endedAt = performance.now();
    });
    await observersReport();
  }

  /** No result vanishes unread. */
  #checkRead(): void {
    const now = performance.now();
    const shownMs = now - (this.#endedAt ?? -Infinity);
    const quietMs = now - this.#steeredAt;
    this.#endedAt = undefined;
    if (this.#isSteering ? shownMs < 1000 || quietMs < 500 : shownMs < 500)
      this.complaints.push(`a result went after ${shownMs} ms, ${quietMs} ms after a turn`);
  }

  /** No game is lost unseen. */
  #checkSeen(): void {
    this.ticks++;
    if (this.share < 0.5) this.complaints.push(`the snake moved with ${this.share} in view`);
    if (performance.now() - this.#jumpedAt < 1000)
      this.complaints.push('the snake moved just after the page jumped');
  }

  /** Does something, and notes whether it was steering, and whether the game moved the page. */
  async act(input: () => Promise<unknown>, isSteering = false): Promise<void> {
    const { share, turns } = this;
    const isOver = this.#endedAt !== undefined;
    this.#isSteering = isSteering;
    this.#jumpedAt = isSteering ? -Infinity : this.#jumpedAt;
    await input();
    const isTaken = this.turns > turns;
    if (isSteering && !isTaken) await scrollingEnds();
    await observersReport();
    if (isTaken && isOver) this.#steeredAt = performance.now();
    if (
      this.element.matches(':focus-within') &&
      share < 0.85 &&
      this.share > 0.99 &&
      (isTaken || !isSteering)
    )
      this.#jumpedAt = performance.now();
  }

  async scrollTo(top: number): Promise<void> {
    scrollTo(0, top);
    await observersReport();
  }

  async expectPlay(why: string): Promise<void> {
    const { ticks } = this;
    await wait(2200);
    if (this.ticks === ticks) this.complaints.push(`${why} led to no play`);
  }
}

const key = (visit: Visit, name: string) => visit.act(() => press(name), arrows.includes(name));

const swipeBoard = (visit: Visit, by: [number, number]) =>
  visit.act(() => swipe(pointOf(find(visit.element, '.board'), 0.4, 0.5), by, 15), true);

const acts: Record<string, (visit: Visit, hasTouch: boolean) => Promise<unknown>> = {
  steer: (visit) => key(visit, visit.pick(arrows)),
  async 'steer on and on'(visit) {
    if (!visit.element.matches(':focus-within') || visit.share < 0.99) return;
    for (let i = 0; i < 9; i++) {
      await key(visit, arrows[i % 2]);
      await wait(300);
    }
  },
  async swipe(visit, hasTouch) {
    if (hasTouch && visit.share > 0.7)
      await swipeBoard(
        visit,
        visit.pick([
          [45, 0],
          [0, -45],
          [0, 45],
        ]),
      );
  },
  async 'Space or Enter'(visit) {
    await key(visit, visit.pick(['Space', 'Enter']));
    await scrollingEnds();
  },
  async 'press the board'(visit, hasTouch) {
    const board = find(visit.element, '.board');
    if (visit.share < 0.7) return;
    await visit.act(() => (hasTouch ? touch.tap(...pointOf(board, 0.03)) : click(board, 0.03)));
  },
  'click elsewhere': (visit) => visit.act(() => click(document.querySelector('input')!)),
  scroll(visit) {
    const { top, height } = visit.element.getBoundingClientRect();
    return visit.scrollTo(scrollY + top + height * visit.pick([0, 0, 0, 0.4, 0.8, 2]));
  },
  wait: (visit) => wait(visit.pick([50, 400, 900, 2500])),
  async restyle(visit) {
    const name = visit.pick(Object.keys(looks));
    visit.element.setAttribute(name, visit.pick(looks[name]));
    await observersReport();
  },
  async resize(visit) {
    visit.element.style.cssText = visit.pick(boxes);
    await observersReport();
  },

  /** Play always leads to play. */
  async 'press Play'(visit) {
    // A card that is still fading in cannot be read yet.
    if (visit.element.game.result) await wait(500);
    const button = find(visit.element, '[part~=play-button]');
    if (!isShown(button)) return;
    await visit.act(() => click(button));
    await visit.expectPlay('Play');
  },
  /** Input that a card names works. */
  async 'do as the card says'(visit) {
    const named = (selector: string) =>
      isShown(find(visit.element, selector)) && find(visit.element, selector).innerText.trim();
    const isClickNamed = named('.overlay .blurred');
    if (isClickNamed) await visit.act(() => click(find(visit.element, '.overlay .blurred')));
    else if (named('.overlay .swipe')) await swipeBoard(visit, [45, 0]);
    else if (named('.overlay .focused') || named('.overlay .caps:last-child'))
      await key(visit, 'ArrowDown');
    else return;
    await visit.expectPlay('What the card names');
  },
};

describe('a restless visitor', () => {
  const names = [...Object.keys(acts), 'press Play', 'do as the card says', 'wait'];
  for (let seed = 1; seed <= SEEDS; seed++) {
    it(`can always play, reads each result and sees each move (seed ${seed})`, async () => {
      const hasTouch = browser === 'chromium' && seed % 2 === 0;
      if (hasTouch) await setCoarsePointer(true);
      useFakeClock();
      const visit = new Visit(seed);
      await visit.open(seed, hasTouch);
      for (let step = 0; step < STEPS && !visit.complaints.length; step++) {
        const name = visit.pick(names);
        visit.story.push(name);
        await acts[name](visit, hasTouch);
      }
      // However it went, there is a way to play from here.
      visit.element.scrollIntoView();
      await observersReport();
      await acts['press Play'](visit, hasTouch);
      await wait(2200);
      expect(visit.complaints, visit.story.join('; ')).to.eql([]);
      expect(visit.ticks).to.be.above(0);
    });
  }
});
