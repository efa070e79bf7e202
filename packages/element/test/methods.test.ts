import { SnakeError, verifyReplay } from '@snake/core';
import { afterEach, describe, expect, it, vi } from 'vitest';
import {
  cleanUp,
  corridor,
  details,
  eventTypes,
  find,
  log,
  mount,
  recordGame,
  stepToEnd,
  textOf,
} from './fixture.js';

afterEach(() => {
  cleanUp();
  vi.useRealTimers();
});

describe('methods', () => {
  it('fire one event for each change of status, and none otherwise', async () => {
    const element = await mount('seed="s"');
    for (const method of 'pause resume start start resume pause pause start resume restart'.split(
      ' ',
    )) {
      element[method]();
    }
    expect(eventTypes()).toEqual(['start', 'pause', 'resume', 'start']);
    expect(log.events[0]).toMatchObject({
      bubbles: true,
      composed: true,
      detail: { seed: 's', tick: 0 },
    });
  });

  it('turn and step', async () => {
    const element = await mount('food="0"');
    expect([element.turn('left'), element.turn('up')]).toEqual([false, true]);
    element.step();
    element.pause();
    element.step();
    expect(element.game.snakes[0].head).toEqual({ x: 10, y: 9 });
  });

  it('reset to a ready game with the rules that were waiting', async () => {
    const element = await mount('autostart');
    element.gridSize = 9;
    element.reset();
    expect(element.game).toMatchObject({ status: 'ready', cols: 9 });
  });

  it('edit, and the HUD follows', async () => {
    const element = await mount();
    expect(element.edit({ type: 'score', by: 1200 })).toMatchObject({ by: 1200 });
    await element.updateComplete;
    expect(textOf(element, '.stat')).toBe('Score 1,200');
  });

  it('restore a snapshot, paused, in an element with other rules', async () => {
    const first = await mount('grid-size="30x9" food="20"');
    for (let i = 0; i < 5; i++) first.step();
    const saved = JSON.stringify(first.snapshot());
    stepToEnd(first);

    const second = await mount('autostart');
    second.restore(JSON.parse(saved));
    second.theme = 'dark';
    expect(second.game).toMatchObject({ status: 'paused', tick: 5, cols: 30 });
    second.resume();
    stepToEnd(second);
    const [original, continued] = details('end');
    expect(continued).toEqual(original);
  });

  it.each([
    ['opponents="1"', '', 'You 0Bot 0Best 0'],
    ['players="2" opponents="1"', 'opponents="2"', 'Player 1 0Player 2 0Bot 0'],
    ['players="2"', 'opponents="1"', 'Player 1 0Player 2 0'],
  ])('restore the bots of %s on a tag with "%s"', async (attributes, others, hud) => {
    const first = await mount(attributes);
    first.step();
    const saved = JSON.stringify(first.snapshot());
    stepToEnd(first);
    const second = await mount(others);
    second.restore(JSON.parse(saved));
    await second.updateComplete;
    expect(textOf(second, '[part=hud]')).toBe(hud);
    second.resume();
    stepToEnd(second);
    expect(details('end')[1].replay).toBe(details('end')[0].replay);
  });

  it.each(['', 'autoplay', `replay="${recordGame().replay}"`])(
    'are the only way to change the game (%#)',
    async (attributes) => {
      const game: any = (await mount(attributes)).game;
      for (const method of ['start', 'pause', 'resume', 'step', 'turn', 'advance', 'edit'])
        expect(() => game[method]()).toThrow('read-only');
      const copy = game.clone();
      copy.step();
      expect([game.tick, copy.tick]).toEqual([0, 1]);
    },
  );

  it('tell of an end that an edit brings', async () => {
    const element = await mount();
    element.step();
    element.edit({ type: 'kill', player: 0, reason: 'zapped' });
    element.edit({ type: 'score', by: 1 });
    expect([eventTypes(), textOf(element, '.title')]).toEqual([['start', 'end'], 'Game over']);
  });

  it('keep the game when a snapshot is damaged', async () => {
    const element = await mount();
    element.step();
    const { game } = element;
    expect(() => element.restore({ ...element.snapshot(), replay: 'x' })).toThrow(SnakeError);
    expect(element.game).toBe(game);
    expect(game.status).toBe('playing');
  });
});

describe('events', () => {
  it('tell a whole game, with a replay that a server can verify', async () => {
    const element = await mount(
      `${corridor} seed="s" rules='{"speedUp":{"every":1,"byMs":25,"minMs":100}}'`,
    );
    stepToEnd(element);
    expect(details('eat')[0]).toMatchObject({
      tick: 1,
      player: 0,
      cell: { x: 1, y: 0 },
      kind: 'apple',
      points: 1,
      score: 1,
    });
    expect(details('level')[0]).toMatchObject({ level: 2, tickMs: 100 });
    const [{ replay, ...end }] = details('end');
    expect(end).toEqual({
      status: 'won',
      reason: 'filled',
      winner: 0,
      score: 2,
      scores: [2],
      best: 0,
      isBest: false,
      seed: 's',
      ticks: 2,
      elapsedMs: 225,
      unaided: false,
    });
    expect(verifyReplay(replay, element.game.options)).toMatchObject({ ok: true, score: 2 });
  });

  it('find the screen already in place', async () => {
    const element = await mount('food="0"');
    let screen;
    element.addEventListener('snake-end', () => (screen = textOf(element, '.overlay')));
    stepToEnd(element);
    expect(screen).toBe('Game over You hit the edge Score 0 Play again');
  });

  it('may restart the game from a listener', async () => {
    const element = await mount(corridor);
    element.step();
    element.addEventListener('snake-eat', () => element.restart());
    element.step();
    expect(details('end')).toMatchObject([{ score: 2 }]);
    expect(element.game).toMatchObject({ status: 'playing', tick: 0 });
  });

  it('let the page hold back a start, fetch a seed and restart', async () => {
    const element = await mount();
    element.addEventListener('snake-before-start', (event) => event.preventDefault());
    find(element, '.overlay button').click();
    expect(element.game.status).toBe('ready');
    element.seed = 'issued';
    element.restart();
    expect(eventTypes()).toEqual(['before-start', 'start']);
    expect(element.game.seed).toBe('issued');
  });

  it.each([true, false])(
    'start once with a seed set before the start (restart: %s)',
    async (restarts) => {
      const element = await mount();
      element.addEventListener('snake-before-start', () => {
        element.seed = 'late';
        if (restarts) element.restart();
      });
      find(element, '.overlay button').click();
      expect(details('start')).toEqual([{ seed: 'late', tick: 0 }]);
    },
  );
});

describe('the end screen', () => {
  it.each([
    ['food="0" maze="box"', 'Game over You hit a wall Score 0'],
    [
      'food="0" grid-size="4" length="4" wrap rules=\'{"solidTail":true}\'',
      'Game over You hit yourself Score 0',
    ],
    ['food="0" rules=\'{"maxTicks":2}\'', 'Game over Time is up Score 0'],
    ['food="0" rules=\'{"starveAfter":2}\'', 'Game over You starved Score 0'],
    [corridor, 'You win! Score 2 A game with help sets no best'],
    [`food="0" players="2" rules='{"maxTicks":1}'`, 'Draw The survivors are tied Time is up'],
    ['food="0" length="1" map=">.<\n###" players="2"', 'Draw Nobody survived Score 0 – 0'],
    [
      'food="0" length="1" map="..>.\n>..." players="2"',
      'Player 2 wins! The last survivor Score 0 – 0',
    ],
    [
      'food="0" length="1" map=">....\n#####\n>.###" opponents="1"',
      'You win! The last survivor Score 0 – 0',
    ],
    ['food="0" opponents="2"', /^Bot \d wins! The .*survivor You hit/],
  ])('for %s', async (attributes, text) => {
    const element = await mount(attributes);
    stepToEnd(element);
    expect(textOf(element, 'slot[name=end]')).toMatch(text);
  });
});

describe('autostart and reset-after', () => {
  it('start the first game, and go back to ready after its end', async () => {
    vi.useFakeTimers();
    const element = await mount(`${corridor} autostart motion="step" reset-after="2s"`);
    await vi.advanceTimersByTimeAsync(250 + 1999);
    expect(element.game.status).toBe('won');
    await vi.advanceTimersByTimeAsync(1);
    expect(element.game.status).toBe('ready');
    expect(vi.getTimerCount()).toBe(0);
  });

  it('start a game when autostart is turned on later', async () => {
    const element = await mount();
    stepToEnd(element);
    element.preset = 'ladder';
    element.autostart = true;
    expect(element.game).toMatchObject({ status: 'playing', cols: 30 });
  });

  it('leave alone a game that was restarted in the meantime', async () => {
    vi.useFakeTimers();
    const element = await mount(`${corridor} reset-after="500"`);
    stepToEnd(element);
    element.restart();
    element.pause();
    await vi.advanceTimersByTimeAsync(1000);
    expect(element.game.status).toBe('paused');
  });

  it('keep rabbit deaf until it is ready again', async () => {
    vi.useFakeTimers();
    const element = await mount('preset="rabbit"');
    stepToEnd(element);
    await vi.advanceTimersByTimeAsync(2199);
    find(element, '.board').click();
    expect(element.game.status).toBe('over');
    await vi.advanceTimersByTimeAsync(1);
    expect(element.game.status).toBe('ready');
  });
});
