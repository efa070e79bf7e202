import { createGame, encodeReplay, loadReplay, verifyReplay } from '@snake/core';
import { describe, expect, it, vi } from 'vitest';
import { limitStorage, play } from './clock.js';
import {
  buttonOf,
  choose,
  details,
  find,
  log,
  mount,
  recordGame,
  stepToEnd,
  textOf,
} from './patron.js';

const lead = (element) => textOf(element, '[part~=lead-reading] [part=value]');
const ghosts = () => JSON.parse(localStorage.getItem('snake-game:ghosts:1') ?? '[]');

describe('a ghost from a replay', () => {
  it('brings its seed and its rules, and changes nothing in the game', async () => {
    const { game, replay } = recordGame();
    const element = await mount(`ghost="${replay}" grid-size="30" wrap`);
    expect(element.game.options).toEqual(game.options);
    expect(textOf(element, '.panel')).toContain(`Score to beat: ${game.score}`);
    stepToEnd(element);
    const alone = createGame(game.options);
    while (!alone.result) alone.step();
    expect(details('end')[0].replay).toBe(encodeReplay(alone));
  });

  it('gives the lead at the same tick', async () => {
    const { replay } = recordGame();
    const element = await mount(`ghost="${replay}"`);
    const ghost = loadReplay(replay);
    const turns = ['up', 'left', 'down', 'right'] as const;
    const leads = new Set();
    for (let tick = 0; tick < 59; tick++) {
      element.turn(turns[tick % 4]);
      element.step();
      ghost.step();
      await element.updateComplete;
      expect(Number(lead(element))).toBe(element.game.score - ghost.game.score);
      leads.add(lead(element));
    }
    expect(leads.size).toBeGreaterThan(2);
  });

  it('that is damaged is reported, and the plain game plays', async () => {
    const element = await mount(`ghost="${recordGame().replay.slice(0, -3)}"`);
    expect([element.game.cols, lead(element)]).toEqual([20, undefined]);
    expect(log.warnings).toEqual([expect.stringMatching(/ghost=.* is ignored/)]);
  });

  it('goes when the attribute does', async () => {
    const element = await mount(`ghost="${recordGame().replay}"`);
    element.removeAttribute('ghost');
    await element.updateComplete;
    expect([element.game.cols, lead(element)]).toEqual([20, undefined]);
  });
});

describe('ghost="best"', () => {
  const racer = (more = '') => mount(`ghost="best" motion="step" ${more}`);

  it('offers new boards beside the race, and the race again from those', async () => {
    const element = await racer();
    const { seed } = await play(element, 2);
    const pressAtEnd = async (name: string) => {
      await vi.advanceTimersByTimeAsync(20_000);
      await choose(element, name);
      return [element.game.status, element.game.seed === seed, lead(element) !== undefined];
    };
    expect(await pressAtEnd('Play again')).toEqual(['playing', true, true]);
    expect(await pressAtEnd('New board')).toEqual(['playing', false, false]);
    expect(await pressAtEnd('Play again')).toEqual(['playing', false, false]);
    expect(await pressAtEnd('Race your ghost')).toEqual(['playing', true, true]);
  });

  it("offers no new board on the page's own seed", async () => {
    const element = await racer('seed="fixed"');
    await play(element, 2);
    expect(buttonOf(element, 'New board')).toBeUndefined();
  });

  it('races the best run on its seed, on a later visit too', async () => {
    const element = await racer();
    expect(lead(element)).toBe(undefined);
    const first = await play(element, 2);
    await play(element, 1);
    expect(textOf(element, '.panel')).toContain(`Score to beat: ${first.score}`);

    const later = await racer();
    expect([later.game.seed, lead(later)]).toEqual([first.seed, '0']);
    const better = await play(later, 5);
    expect(textOf(later, '.panel')).toContain(`You beat the ghost's ${first.score}`);
    const { replay, unaided } = details('end').at(-1);
    expect([unaided, verifyReplay(replay, better.options).ok]).toEqual([true, true]);
    expect(ghosts()).toMatchObject([{ replay }]);
  });

  it('takes the quicker of two runs that reach the target', async () => {
    const rules = `'{"legend":{"*":"apple"}}'`;
    const element = await racer(
      `map=">. .. .. *." length="1" wrap target-score="1" rules=${rules}`,
    );
    const [ticks, notes] = [[], []];
    for (const direction of ['down', 'up', 'down'] as const) {
      element.restart();
      element.turn(direction);
      await vi.advanceTimersByTimeAsync(2000);
      ticks.push([element.game.tick, loadReplay(ghosts()[0].replay).ticks]);
      notes.push(textOf(element, '.note'));
    }
    expect(notes.slice(1)).toEqual([
      "Time 00:00.125You beat the ghost's 1 · Time 00:00.375",
      'Time 00:00.375Score to beat: 1 · Time 00:00.125',
    ]);
    expect(ticks).toEqual([
      [3, 3],
      [1, 1],
      [3, 1],
    ]);
  });

  it("keeps a run for each set of rules, and leaves a page's seed alone", async () => {
    await play(await racer(), 1);
    expect(lead(await racer('grid-size="12"'))).toBe(undefined);
    const seeded = await racer('seed="mine"');
    expect([seeded.game.seed, lead(seeded)]).toEqual(['mine', undefined]);
    await play(seeded, 1);
    expect([lead(await racer('seed="mine"')), ghosts().length]).toEqual(['0', 2]);
  });

  it('drops the oldest of too many runs, and no best score', async () => {
    for (let cols = 8; cols < 42; cols++) await play(await racer(`grid-size="${cols}x6"`), 1);
    expect(ghosts()).toHaveLength(30);
    const oldest = await racer('grid-size="8x6"');
    expect(lead(oldest)).toBe(undefined);
    expect(textOf(oldest, '[part~=best-reading]')).not.toBe('Best 0');
  });

  it('gives way to best scores as storage fills', async () => {
    const items = limitStorage(700);
    for (let cols = 8; cols < 20; cols++) await play(await racer(`grid-size="${cols}x6"`), 1);
    expect([...items.keys()].filter((key) => key.includes(':best:'))).toHaveLength(12);
  });

  it('keeps a run for each set of rules where storage takes none', async () => {
    limitStorage(0);
    const element = await racer();
    const { seed } = await play(element, 1);
    element.gridSize = 12;
    await play(element, 1);
    element.gridSize = undefined;
    expect(element.game.seed).toBe(seed);
  });

  it('replaces a damaged run', async () => {
    await play(await racer(), 3);
    localStorage.setItem(
      'snake-game:ghosts:1',
      JSON.stringify([{ ...ghosts()[0], replay: 'S1-x' }, 7]),
    );
    const element = await racer();
    expect(lead(element)).toBe(undefined);
    await play(element, 1);
    expect([lead(await racer()), log.warnings]).toEqual(['0', []]);
  });

  it('takes the seed from the run itself', async () => {
    const { seed } = await play(await racer(), 1);
    const altered = [{ ...ghosts()[0], seed: 'x'.repeat(5000) }];
    localStorage.setItem('snake-game:ghosts:1', JSON.stringify(altered));
    expect((await racer()).game.seed).toBe(seed);
  });

  it('keeps nothing with storage="none", nor of a game that a script has played', async () => {
    await play(await racer('storage="none"'), 1);
    stepToEnd(await racer('food="300"'));
    expect(localStorage).toHaveLength(0);
  });
});

describe('a celebration', () => {
  const confetti = (element) => !!find(element, '[part=celebration]');

  it('greets a new best, and only that', async () => {
    const element = await mount('menu motion="step"');
    await play(element, 2);
    expect(confetti(element)).toBe(true);
    await play(element, 0);
    expect(confetti(element)).toBe(false);
  });

  it('greets a filled board', async () => {
    const element = await mount('share map=">..\n###" length="1" food="2"');
    element.edit({ type: 'grow', by: 1 });
    stepToEnd(element);
    await vi.advanceTimersByTimeAsync(0);
    expect([element.game.result?.reason, confetti(element)]).toEqual(['filled', true]);
  });

  it('is not for a tag with none of the attributes', async () => {
    const element = await mount('motion="step"');
    await play(element, 2);
    expect([details('end')[0].isBest, confetti(element)]).toEqual([true, false]);
  });
});
