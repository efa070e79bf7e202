import {
  createGame,
  defineMode,
  encodeReplay,
  restoreGame,
  SnakeError,
  verifyReplay,
} from '@snake/core';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { registerMode, SnakeGame } from '../src/index.js';
import {
  cleanUp,
  corridor,
  details,
  eventTypes,
  find,
  log,
  mount,
  stepToEnd,
  textOf,
} from './fixture.js';

let count = 0;

/** A mode with a new name, which doubles each meal's points and says so. */
const doubling = (more = {}) =>
  defineMode({
    name: `double${++count}`,
    version: 1,
    afterTick({ edit, emit }, events) {
      if (!events.some(({ type }) => type === 'eat')) return;
      edit({ type: 'score', by: 1 });
      emit('doubled', { by: 1 });
    },
    ...more,
  });

function registered(more = {}, look = {}) {
  const mode = doubling(more);
  registerMode(mode, look);
  return mode;
}

const namesIn = (element: SnakeGame) => element.game.options.modes?.map(({ name }) => name);

async function playOut(element: SnakeGame) {
  element.start();
  await vi.advanceTimersByTimeAsync(2000);
  return details('end').at(-1);
}

beforeEach(() => {
  vi.useFakeTimers();
});
afterEach(() => {
  cleanUp();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe('the mode attribute', () => {
  it('takes names as people type them, and a list on the property', async () => {
    const [{ name: a }, { name: b }] = [registered(), registered()];
    for (const text of [
      `${a} ${b}`,
      ` ${b.toUpperCase()},${a}, ${a} ${a.toUpperCase()}`,
      `${a}+${b}@1`,
    ]) {
      expect(namesIn(await mount(`mode="${text}"`))).toEqual([a, b]);
    }
    const element = await mount('mode="none"');
    expect(namesIn(element)).toBeUndefined();
    element.mode = [b];
    expect([namesIn(element), log.warnings]).toEqual([[b], []]);
  });

  it('may come before the mode is registered', async () => {
    const mode = doubling();
    const element = await mount(`mode="${mode.name}"`);
    SnakeGame.registerMode(mode);
    element.start();
    expect([namesIn(element), log.warnings]).toEqual([[mode.name], []]);
  });

  it('keeps autoplay waiting for a script that may yet register the mode', async () => {
    vi.spyOn(document, 'readyState', 'get').mockReturnValue('interactive');
    const mode = doubling();
    const element = await mount(`mode="${mode.name}" autoplay`);
    expect(eventTypes()).toEqual([]);
    registerMode(mode);
    await element.updateComplete;
    expect([eventTypes(), namesIn(element), log.warnings]).toEqual([['start'], [mode.name], []]);
  });

  it('warns once of a name that is unknown when a game starts, and plays the others', async () => {
    const { name } = registered();
    const element = await mount(`mode="${name} nonesuch"`);
    expect(log.warnings).toEqual([]);
    element.start();
    element.restart();
    expect(namesIn(element)).toEqual([name]);
    expect(log.warnings).toEqual([expect.stringMatching(/registered as nonesuch.*snake-arcade/)]);
  });

  it('names a mode that cannot be set up, and plays without it', async () => {
    const { name } = registered({ state: () => new Map() });
    const element = await mount(`mode="${name}" food="3"`);
    expect([namesIn(element), element.game.food.length]).toEqual([undefined, 3]);
    expect(details('error')).toMatchObject([
      { attribute: 'mode', message: expect.stringMatching(`${name}.*state`) },
    ]);
  });
});

describe('registerMode', () => {
  it.each([undefined, 'zen', {}, doubling])('refuses %s', (mode: any) => {
    expect(() => registerMode(mode)).toThrow(SnakeError);
  });

  it('names the mode and its mistake', () => {
    expect(() => registered({ judge: 5 })).toThrow(/double\d+.*judge/);
  });

  it('takes more modes than one game can, and stored games still open', async () => {
    for (let i = 0; i < 100; i++) registered();
    const element = await mount(`mode="${registered().name}"`);
    element.restore(element.snapshot());
    expect(namesIn(element)).toHaveLength(1);
  });
});

describe("a server's options in rules", () => {
  it('may hold modes, registered or not, or their names as JSON', async () => {
    const [known, plain] = [registered(), { ...doubling() }];
    const element = await mount();
    element.rules = { modes: [known, plain] };
    expect(namesIn(element)?.sort()).toEqual([known.name, plain.name].sort());
    element.restore(element.snapshot());
    element.reset();
    element.rules = JSON.stringify(createGame({ modes: [known] }).options);
    expect([namesIn(element), log.warnings]).toEqual([[known.name], []]);
  });
});

describe('a game with a mode', () => {
  it('tells what the mode emits, is unaided, verifies, and has a best score of its own', async () => {
    const mode = registered();
    const element = await mount(`${corridor} mode="${mode.name}" seed="s"`);
    const end = await playOut(element);
    expect(details('mode')[0]).toEqual({
      tick: 1,
      mode: mode.name,
      name: 'doubled',
      data: { by: 1 },
    });
    expect(end).toMatchObject({ score: 4, unaided: true, isBest: true });
    expect(verifyReplay(end.replay, element.game.options)).toMatchObject({ ok: true, score: 4 });
    expect(await playOut(await mount(corridor))).toMatchObject({ score: 2, isBest: true });
  });

  it('is saved, replayed and autoplayed', async () => {
    const { name } = registered();
    const first = await mount(`${corridor} mode="${name}"`);
    first.step();
    const saved = first.snapshot();
    const second = await mount();
    second.restore(saved);
    second.resume();
    stepToEnd(second);
    await playOut(await mount(`replay="${details('end')[0].replay}"`));
    await playOut(await mount(`${corridor} mode="${name}" autoplay reset-after="9s"`));
    expect(details('end').map(({ score }) => score)).toEqual([4, 4, 4]);
  });

  it('opens as a replay once its mode is registered', async () => {
    const mode = doubling();
    const element = await mount(`replay="${encodeReplay(createGame({ modes: [mode] }))}"`);
    expect(log.warnings).toEqual([expect.stringContaining(mode.name)]);
    registerMode(mode);
    expect(namesIn(element)).toEqual([mode.name]);
  });

  it('pauses at a mistake, with no half-played tick', async () => {
    const { name } = registered({
      afterTick({ game, edit }) {
        edit({ type: 'score', by: 1 });
        if (game.tick === 3) edit({ type: 'set-tile', cell: { x: 0, y: 0 }, tile: 'lava' });
      },
    });
    const element = await mount(`mode="${name}" food="0"`);
    await playOut(element);
    expect(element.game).toMatchObject({ status: 'paused', tick: 2, score: 2 });
    expect(details('error')).toMatchObject([
      { attribute: 'mode', message: expect.stringMatching(`${name}.*tick 3.*lava`) },
    ]);
  });

  it('counts a twin with its player', async () => {
    const { name } = registered({ twin: true });
    const element = await mount(`mode="${name}" food="0"`);
    expect(textOf(element, '[part~=hud]')).toBe('Score 0Best 0');
    expect(await playOut(element)).toMatchObject({ scores: [0], unaided: true });
    expect(textOf(element, '[part~=overlay]')).toContain('Game over');
  });

  it("shows its look's words as text", async () => {
    const { name } = registered(
      { judge: () => ({ die: 'lava' }) },
      { label: '<b>Floor</b>', rule: 'It is lava.', reasons: { lava: 'You melted' } },
    );
    const element = await mount(`mode="${name}"`);
    expect(textOf(element, '[part~=overlay]')).toContain('<b>Floor</b> It is lava.');
    stepToEnd(element);
    expect(textOf(element, '[part~=overlay]')).toContain('You melted');
  });

  it('ends with no replay when it is attached without its seed', async () => {
    const element = await mount();
    const game = restoreGame(createGame().snapshot({ seed: false }));
    element.attach(game);
    while (!game.result) element.present(game.step());
    expect(details('end')).toMatchObject([{ replay: '' }]);
  });
});

describe('a replay that is a great deal of work', () => {
  it('opens and seeks a slice at a time', async () => {
    const game = createGame({
      cols: 1024,
      rows: 20,
      wrap: true,
      food: 5000,
      foodKinds: [{ kind: 'a', grow: 0, lifetime: 50 }],
    });
    while (game.tick < 3000) game.step();
    const element = await mount(`replay="${encodeReplay(game)}" autostart speed="0.1"`);
    expect([element.game.cols, eventTypes()]).toEqual([20, []]);
    while (element.game.cols === 20) await vi.advanceTimersToNextTimerAsync();
    expect(eventTypes()).toEqual(['start']);

    const bar = find<HTMLInputElement>(element, 'input');
    bar.value = '2999';
    bar.dispatchEvent(new Event('input'));
    expect(element.game.tick).toBeLessThan(2999);
    await vi.runAllTimersAsync();
    expect(element.game.tick).toBe(2999);
  });
});
