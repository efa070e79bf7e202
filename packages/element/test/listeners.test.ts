import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { cleanUp, corridor, details, find, mount, recordGame } from './fixture.js';

beforeEach(() => {
  vi.useFakeTimers();
});
afterEach(() => {
  cleanUp();
  vi.useRealTimers();
});

describe('a listener on the last tick', () => {
  const { replay } = recordGame();
  const changes = { replay: { replay }, autoplay: { autoplay: true }, rules: { food: 1 } };

  it.each(
    ['eat', 'tick', 'end'].flatMap((type) => Object.keys(changes).map((name) => [type, name])),
  )('of snake-%s may set %s, and others still find the game ended', async (type, name) => {
    const element = await mount(corridor);
    element.step();
    const { game } = element;
    const seen: unknown[] = [];
    element.addEventListener(`snake-${type}`, () => Object.assign(element, changes[name]), {
      once: true,
    });
    element.addEventListener('snake-end', () =>
      seen.push(element.game.status, !!find(element, '.end')),
    );
    element.step();
    expect(seen).toEqual(['won', true]);
    expect(element.game).not.toBe(game);
  });

  it('may restart, and the end is told first, while it is true', async () => {
    const element = await mount(corridor);
    element.step();
    const seen: string[] = [];
    element.addEventListener('snake-eat', () => element.restart());
    for (const type of ['snake-end', 'snake-start'])
      element.addEventListener(type, () => seen.push(element.game.status));
    element.step();
    expect(seen).toEqual(['won', 'playing']);
  });
});

describe('snake-tick', () => {
  it.each(['smooth', 'step'])(
    'lets an edit land before the next tick, with %s motion',
    async (motion) => {
      // Several ticks fall in each frame.
      const element = await mount(`speed="4ms" wrap food="0" motion="${motion}"`);
      const scores: number[] = [];
      element.addEventListener('snake-tick', ({ detail }) => {
        scores[detail.tick - 1] = element.game.score;
        element.edit({ type: 'score', by: 1 });
      });
      element.start();
      await vi.advanceTimersByTimeAsync(200);
      expect(scores.length).toBeGreaterThan(20);
      expect(scores).toEqual(scores.map((_, index) => index));
    },
  );
});

describe('the time of a game', () => {
  const everyFrame: Record<string, (element: any, frame: number) => void> = {
    rules: (element) => (element.rules = { wrap: true }),
    speed: (element, frame) => (element.speed = frame % 2 ? '99ms' : '101ms'),
    theme: (element, frame) => (element.theme = frame % 2 ? 'dark' : 'light'),
    labels: (element, frame) => (element.labels = { score: `Score ${frame}` }),
    bot: (element) => (element.bot = () => undefined),
    keys: (element) => (element.keys = { up: 'KeyK' }),
    edit: (element) => element.edit({ type: 'score', by: 1 }),
    reading: (element) => element.game.progress,
  };

  it.each(Object.keys(everyFrame))(
    'is not lost to a page that uses %s on every frame',
    async (name) => {
      const element = await mount('speed="10" food="0" wrap motion="step"');
      element.start();
      for (let frame = 0; frame < 128; frame++) {
        everyFrame[name](element, frame);
        await vi.advanceTimersByTimeAsync(16);
      }
      expect(element.game.tick).toBe(20);
    },
  );

  it.each(['', `replay="${recordGame().replay}"`])(
    'shows in game.progress between timers (%#)',
    async (attributes) => {
      const element = await mount(`speed="20ms" motion="step" ${attributes}`);
      element.start();
      await vi.advanceTimersByTimeAsync(50);
      expect(element.game.tick + element.game.progress).toBeCloseTo(2.5, 1);
    },
  );

  it('gives a full tick after a resume', async () => {
    const element = await mount('speed="1" motion="step"');
    element.start();
    await vi.advanceTimersByTimeAsync(900);
    expect(element.game.progress).toBeCloseTo(0.9);
    element.pause();
    element.resume();
    await vi.advanceTimersByTimeAsync(990);
    expect(element.game.tick).toBe(0);
    await vi.advanceTimersByTimeAsync(10);
    expect(element.game.tick).toBe(1);
  });
});

describe('a page that fetches a seed before each game', () => {
  it('is asked once, however often the player presses while it waits', async () => {
    const element = await mount('wrap');
    let seeds = 0;
    element.addEventListener('snake-before-start', (event) => {
      event.preventDefault();
      const seed = `seed ${++seeds}`;
      setTimeout(() => Object.assign(element, { seed }).restart(), 800);
    });
    for (let i = 0; i < 2; i++) {
      find(element, '[part~=overlay] button').click();
      await vi.advanceTimersByTimeAsync(600);
    }
    await vi.advanceTimersByTimeAsync(2000);
    expect(details('start')).toEqual([{ seed: 'seed 1', tick: 0 }]);
  });
});
