import { createSurvivor } from '@snake/core/bots';
import { describe, expect, it, vi } from 'vitest';
import { dailyGame } from '../../src/arcade/daily/challenge.js';
import { play } from './clock.js';
import { choose, details, modesOf, mount, stepToEnd, textOf } from './patron.js';

async function daily(now?: string, attributes = '') {
  if (now) vi.setSystemTime(now);
  const element = await mount(`menu motion="step" ${attributes}`);
  if (!/^\d{4}-/.test(element.game.seed)) await choose(element, 'Daily challenge');
  return element;
}

describe('the daily challenge', () => {
  it("is the UTC date's game, whatever the page's rules", async () => {
    const plain = await daily('2030-05-10T00:00Z');
    const other = await daily(
      '2030-05-10T23:59Z',
      'grid-size="9" speed="fast" wrap opponents seed="a"',
    );
    expect(other.game.options).toEqual(plain.game.options);
    expect([plain.game.seed, modesOf(plain).length]).toEqual(['2030-05-10', 2]);
  });

  it('keeps its mixes in every release', () => {
    const mixOn = (day) =>
      dailyGame(day)
        .options.modes!.map(({ name }) => name)
        .join(' ');
    expect(['2027-01-02', '2027-01-03', '2030-05-10', '2036-12-31'].map(mixOn))
      .toMatchInlineSnapshot(`
      [
        "night magnet",
        "warp arrows",
        "night magnet",
        "keys spikes",
      ]
    `);
  });

  it('can be played by the survivor on every day of ten years', () => {
    const survivor = createSurvivor();
    const starved = [];
    for (let days = 0; days < 3660; days++) {
      const game = dailyGame(new Date(Date.UTC(2027, 0, 1 + days)).toISOString().slice(0, 10));
      while (!game.result && game.tick < 1000 && game.snakes[0].eaten < 3) {
        const direction = survivor(game, 0);
        if (direction) game.turn(direction);
        game.step();
      }
      if (game.snakes[0].eaten < 3)
        starved.push(`${game.seed} ${JSON.stringify(game.options.modes)}`);
    }
    expect(starved).toEqual([]);
  });

  it("shows today's best, and a streak that a missed day ends", async () => {
    const element = await daily('2030-05-10T12:00Z');
    const { score } = await play(element, 2);
    await play(element, 0);
    expect(textOf(element, '.panel')).toContain(`Today's best: ${score}1 day in a row`);

    const next = await daily('2030-05-11T12:00Z');
    expect(textOf(next, '.launch')).toContain('Daily challenge1 day in a row');
    await play(next, 1);
    expect(textOf(next, '.panel')).toContain('2 days in a row');
    expect(textOf(await daily('2030-05-13T00:01Z'), '.launch')).not.toContain('in a row');
  });

  it('counts a game that runs over midnight for the day on which it began', async () => {
    const element = await daily('2030-05-10T23:59:59.500Z');
    const { score } = await play(element, 2);
    expect(new Date().getUTCDate()).toBe(11);
    expect(JSON.parse(localStorage.getItem('snake-game:daily:1')!)).toEqual({
      '2030-05-10': [score, 1],
    });
    element.restart();
    expect(element.game.seed).toBe('2030-05-11');
  });

  it("starts today's game from a menu that was opened yesterday", async () => {
    const element = await daily('2030-05-10T23:00Z');
    vi.setSystemTime('2030-05-11T08:00Z');
    await choose(element, 'Play');
    expect(details('start')).toMatchObject([{ seed: '2030-05-11' }]);
  });

  it('keeps a long streak in a bounded record', async () => {
    for (let day = 1; day <= 20; day++)
      await play(await daily(`2030-06-${`${day}`.padStart(2, '0')}T12:00Z`), 0);
    expect(textOf(await daily(), '.launch')).toContain('20 days in a row');
    expect(Object.keys(JSON.parse(localStorage.getItem('snake-game:daily:1')!))).toHaveLength(14);
  });

  it("adds to another tab's record, and passes over junk", async () => {
    const element = await daily('2030-05-10T12:00Z');
    localStorage.setItem(
      'snake-game:daily:1',
      '{"2030-05-09":[4,6],"2030-13-40":[1,1],"2030-05-10":"x"}',
    );
    await play(element, 0);
    expect(textOf(element, '.panel')).toContain('7 days in a row');
  });

  it('does not count a game that a script has played', async () => {
    stepToEnd(await daily());
    expect([details('end').length, localStorage.getItem('snake-game:daily:1')]).toEqual([1, null]);
  });

  it('stays for a theme, and is left for other rules', async () => {
    const element = await daily();
    await choose(element, 'Theme', 'Dark');
    expect(element.game.seed).toBe('2030-05-10');
    await choose(element, 'Speed');
    expect(modesOf(element)).toEqual([]);
  });
});
