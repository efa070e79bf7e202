import { createGame, restoreGame } from '@snake/core';
import { afterEach, describe, expect, it, vi } from 'vitest';
import type { SnakeGame } from '../src/index.js';
import { cleanUp, details, eventTypes, find, mount, recordGame, textOf } from './fixture.js';

afterEach(() => {
  cleanUp();
  vi.useRealTimers();
});

/** Player 0 hits the edge on tick 2. Player 1 has a row of food. */
const duel = () => createGame({ map: '..>.\n####\n>...', players: 2, length: 1, food: 6, seed: 1 });
const corridor = () => createGame({ map: '>..\n###', length: 1, food: 2 });

function heard(element: SnakeGame, type: string): any[] {
  const all: unknown[] = [];
  element.addEventListener(`snake-${type}`, (event) => all.push((event as CustomEvent).detail));
  return all;
}

function press(element: SnakeGame, code: string): boolean {
  element.focus();
  const event = new KeyboardEvent('keydown', {
    code,
    bubbles: true,
    composed: true,
    cancelable: true,
  });
  return !find(element, '.frame').dispatchEvent(event);
}

describe('an attached game', () => {
  it.each([
    [0, 'wall', 'You hit a wall'],
    [1, 'wall', 'You hit the edge'],
    [2, 'starved', 'You starved'],
  ])('tells player %i of their own death, whichever ended the game', async (you, death, text) => {
    const element = await mount();
    const map = '>.#...\n....>.\n>.....\n>.....';
    const game = createGame({ map, length: 1, food: 0, starveAfter: 4 });
    while (!game.result) game.step();
    element.attach(game, { you });
    await element.updateComplete;
    expect(game.snakes[you].death).toBe(death);
    expect(textOf(element, '[part=overlay]')).toContain(text);
  });

  it('is never ticked, turned, paused or edited', async () => {
    vi.useFakeTimers();
    const element = await mount('autoplay reset-after="0"');
    const game = createGame({ food: 0 });
    game.start();
    const saved = game.snapshot();
    element.attach(game);
    for (const method of ['pause', 'restart', 'reset', 'start', 'resume', 'step'])
      element[method]();
    expect([element.turn('up'), element.edit({ type: 'add-food' })]).toEqual([false, undefined]);
    expect([press(element, 'ArrowUp'), press(element, 'Space')]).toEqual([true, false]);
    element.blur();
    element.speed = 'fast';
    await vi.advanceTimersByTimeAsync(5000);
    element.remove();
    expect(element.game).toBe(game);
    expect([game.snapshot(), vi.getTimerCount()]).toEqual([saved, 0]);
  });

  it("gives the element's events, HUD and end screen", async () => {
    const element = await mount();
    const ticks = heard(element, 'tick');
    const game = corridor();
    element.attach(game);
    element.present(game.step());
    expect(textOf(element, '[part~=hud]')).toBe('Score 1');
    game.pause();
    element.present();
    game.resume();
    element.present();
    element.present(game.step());
    element.present();
    expect(eventTypes()).toEqual(['start', 'eat', 'pause', 'resume', 'eat', 'end']);
    expect(ticks.map(({ tick }) => tick)).toEqual([1, 2]);
    expect(details('end')).toMatchObject([{ scores: [2], unaided: false, isBest: false }]);
    expect(textOf(element, '[part~=overlay]')).toContain('You win!');
    expect(localStorage.length).toBe(0);
  });

  it('tells each tick once, however often it is presented', async () => {
    const element = await mount();
    const ticks = heard(element, 'tick');
    const game = createGame({ wrap: true, food: 200, seed: 1 });
    game.start();
    element.attach(game);
    for (const ms of [16, 16, 100, 16, 400]) element.present(game.advance(ms));
    expect(ticks.map(({ tick }) => tick)).toEqual([1, 2, 3, 4]);
    expect(
      ticks.flatMap(({ tick, events }) => events.filter((event) => event.tick !== tick)),
    ).toEqual([]);
    expect(details('eat')).toHaveLength(game.score);
  });

  it.each([
    ['the same seed', 1],
    ['another seed', 2],
  ])('tells every tick of a second game with %s', async (_, seed) => {
    const element = await mount();
    const ticks = heard(element, 'tick');
    for (const [count, game] of [
      [5, createGame({ seed: 1, food: 0 })],
      [3, createGame({ seed, food: 0 })],
    ] as const) {
      element.attach(game);
      for (let i = 0; i < count; i++) element.present(game.step());
    }
    expect(ticks.map(({ tick }) => tick)).toEqual([1, 2, 3, 4, 5, 1, 2, 3]);
    expect(eventTypes()).toEqual(['start', 'start']);
  });

  it('sends the turns of the seated player to the page', async () => {
    const element = await mount();
    const turns = heard(element, 'turn');
    const game = duel();
    game.start();
    for (const you of [1, [1, 0], null]) {
      element.attach(game, { you });
      press(element, 'ArrowUp');
      press(element, 'KeyS');
    }
    expect(turns.map(({ direction, player }) => direction + player)).toEqual([
      'up1',
      'down1',
      'up1',
      'down0',
    ]);
  });

  it('shows names as text, and tells the end as its player saw it', async () => {
    const element = await mount();
    const game = duel();
    element.attach(game, { you: 1, names: ['<b>Ada</b>', 'Lin'] });
    while (!game.result) element.present(game.step());
    expect(textOf(element, '[part~=hud]')).toMatch(/^<b>Ada<\/b> \dLin \d$/);
    expect(textOf(element, '[part~=overlay]')).toContain('You win!');
  });

  it('goes on through a rollback with its seat and names, and no second start', async () => {
    const element = await mount();
    const turns = heard(element, 'turn');
    const game = createGame({ players: 2, seed: 1 });
    element.attach(game, { you: 1, names: ['Ada', 'Lin'] });
    element.present(game.step());
    const earlier = game.snapshot();
    element.present(game.step());
    const corrected = restoreGame(earlier);
    element.attach(corrected);
    element.present(corrected.step());
    press(element, 'ArrowUp');
    expect([eventTypes(), turns]).toEqual([['start'], [{ direction: 'up', player: 1 }]]);
    expect(textOf(element, '[part~=hud]')).toBe('Ada 0Lin 0');
  });

  it('asks the page for a game when Play is pressed', async () => {
    const element = await mount();
    const game = corridor();
    element.attach(game);
    await element.updateComplete;
    element.addEventListener('snake-before-start', () => (game.start(), element.present()));
    find(element, '[part~=overlay] button').click();
    expect([eventTypes().sort(), find(element, '[part~=overlay]')]).toEqual([
      ['before-start', 'start'],
      null,
    ]);
  });

  it.each(['', `replay="${recordGame().replay}"`])(
    'gives back what it covered, paused (%#)',
    async (attributes) => {
      const element = await mount(attributes);
      element.step();
      const own = element.game;
      element.attach(corridor());
      element.detach();
      element.detach();
      expect(element.game).toBe(own);
      element.resume();
      element.step();
      expect([own.tick, eventTypes()]).toEqual([2, ['start', 'pause', 'resume']]);
    },
  );
});

describe('a wrong call', () => {
  it.each<[string, (element: any) => void]>([
    ...[undefined, null, 7, 'S1-', {}, corridor().snapshot(), corridor().options].map(
      (game): [string, (element: any) => void] => [
        'takes a game',
        (element) => element.attach(game),
      ],
    ),
    ['you must be a player below 2', (element) => element.attach(duel(), { you: 2 })],
    ['you must be', (element) => element.attach(duel(), { you: '1' })],
    ['names must be', (element) => element.attach(duel(), { names: 'Ada' })],
    ['names must be', (element) => element.attach(duel(), { names: [{}] })],
    ['takes options', (element) => element.attach(duel(), 1)],
    ['call attach(game) first', (element) => element.present()],
    ['a list of events', (element) => element.present([null])],
    ['a list of events', (element) => element.present(duel())],
  ])('says "%s", and leaves the game as it was (%#)', async (message, call) => {
    const element = await mount();
    element.step();
    const { game } = element;
    expect(() => call(element)).toThrow(message);
    expect(element.game).toBe(game);
    expect([game.status, eventTypes()]).toEqual(['playing', ['start']]);
  });
});
