import { encodeReplay } from '@snake/core';
import { describe, expect, it, vi } from 'vitest';
import { referee } from '../../../core/test/built-in/referee/referee.js';
import { isWhole } from '../../../core/test/built-in/referee/sweep.js';
import { dailyGame } from '../../src/arcade/daily/challenge.js';
import { play } from './clock.js';
import { choose, details, modesOf, mount, stepToEnd, textOf, toggleDaily } from './patron.js';

async function daily(now?: string, attributes = '') {
  if (now) vi.setSystemTime(now);
  const element = await mount(`menu motion="step" ${attributes}`);
  if (!/^\d{4}-/.test(element.game.seed)) await toggleDaily(element);
  return element;
}

describe('the daily challenge', () => {
  it("is the date's game, whatever the page's rules", async () => {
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

  it('passes the referee on a day of each year, or with REFEREE=all on every day of ten', () => {
    for (let days = 0; days < 3653; days += isWhole ? 1 : 367) {
      const { options } = dailyGame(
        new Date(Date.UTC(2027, 0, 1 + days)).toISOString().slice(0, 10),
      );
      expect(referee(options, 3).snakes[0].eaten, options.seed).toBeGreaterThanOrEqual(3);
    }
  }, 3_600_000);

  it("shows today's best, and a streak that a missed day ends", async () => {
    const element = await daily('2030-05-10T12:00Z');
    const { score } = await play(element, 2);
    await play(element, 0);
    expect(textOf(element, '.panel')).toContain(`Today's best: ${score}1 day in a row`);

    const next = await daily('2030-05-11T12:00Z');
    expect(textOf(next, '.panel')).toContain('Daily challenge1 day in a row');
    await play(next, 1);
    expect(textOf(next, '.panel')).toContain('2 days in a row');
    expect(textOf(await daily('2030-05-13T00:01Z'), '.panel')).not.toContain('in a row');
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
    expect(textOf(await daily(), '.panel')).toContain('20 days in a row');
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

  it('stays for a theme, and while the player looks at other rules', async () => {
    const element = await daily();
    await choose(element, 'Theme', 'Dark');
    expect(element.game.seed).toBe('2030-05-10');
    await choose(element, 'Speed');
    expect(element.game.seed).toBe('2030-05-10');
    await toggleDaily(element);
    expect(modesOf(element)).toEqual([]);
  });
});

const cardOf = (element) => textOf(element, '.frame');

describe("the player's own date", () => {
  it.each([
    ['America/Los_Angeles', '-07:00'],
    ['Pacific/Kiritimati', '+14:00'],
  ])('decides the game and the streak in %s', async (zone, offset) => {
    vi.stubEnv('TZ', zone);
    await play(await daily(`2030-05-06T09:00${offset}`), 0);
    const element = await daily(`2030-05-07T18:00${offset}`);
    expect((await play(element, 0)).seed).toBe('2030-05-07');
    expect(cardOf(element)).toContain('2 days in a rowNext challenge at midnight');
    expect(cardOf(await daily(`2030-05-09T00:01${offset}`))).not.toContain('in a row');
  });

  it('does not decide seed="daily"', async () => {
    vi.stubEnv('TZ', 'America/Los_Angeles');
    vi.setSystemTime('2030-05-07T18:00-07:00');
    expect((await mount('seed="daily"')).game.seed).toBe('2030-05-08');
  });

  it.each([
    ['Asia/Tokyo', '2030-05-07T08:00+09:00', '2030-05-05', 6],
    ['Asia/Tokyo', '2030-05-07T20:00+09:00', '2030-05-06', 6],
    ['America/Los_Angeles', '2030-05-07T09:00-07:00', '2030-05-06', 6],
    ['America/Los_Angeles', '2030-05-07T18:00-07:00', '2030-05-07', 5],
    ['America/Los_Angeles', '2030-05-07T20:00-07:00', '2030-05-08', 5],
  ])(
    'keeps a streak of UTC dates in %s at %s, last played on %s',
    async (zone, now, last, next) => {
      vi.stubEnv('TZ', zone);
      localStorage.setItem('snake-game:daily:1', JSON.stringify({ [last]: [3, 5] }));
      const element = await daily(now);
      expect(cardOf(element)).toContain('5 days in a row');
      await play(element, 0);
      expect(cardOf(element)).toContain(`${next} days in a row`);
    },
  );
});

describe('a daily challenge that is left open', () => {
  const expectDay = (element, day: string) => {
    // The card is read first, since reading `game` would bring it up to date.
    expect(cardOf(element)).toContain('Daily challenge1 day in a row');
    expect(element.game.options).toEqual(dailyGame(day).options);
  };

  it.each([
    ['UTC', '2030-05-10T12:00Z', 12, '2030-05-11'],
    ['Europe/Berlin', '2030-03-31T01:00+01:00', 22, '2030-04-01'],
    ['Europe/Berlin', '2030-10-27T01:00+02:00', 24, '2030-10-28'],
  ])('becomes the next at midnight in %s, from %s', async (zone, now, hours, day) => {
    vi.stubEnv('TZ', zone);
    const element = await daily(now);
    await play(element, 1);
    await vi.advanceTimersByTimeAsync(Date.parse(now) + hours * 3_600_000 - Date.now() - 1);
    expect(cardOf(element)).toContain("Today's best");
    await vi.advanceTimersByTimeAsync(1);
    expectDay(element, day);
  });

  it('becomes the next when a device that slept comes back', async () => {
    const element = await daily('2030-05-10T12:00Z', 'ghost');
    await play(element, 1);
    element.reset();
    await element.updateComplete;
    vi.setSystemTime('2030-05-11T08:00Z');
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    await element.updateComplete;
    expectDay(element, '2030-05-11');
  });

  it('keeps one timer, and none once it is removed', async () => {
    const element = await daily();
    await vi.advanceTimersByTimeAsync(5000);
    expect(vi.getTimerCount()).toBe(1);
    element.remove();
    await vi.advanceTimersByTimeAsync(5000);
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe("a friend's link to a daily challenge", () => {
  function follow(day: string, attributes = 'menu') {
    const game = dailyGame(day);
    while (!game.result) game.step();
    history.replaceState(null, '', `/#snake=${encodeReplay(game)}`);
    return mount(`share motion="step" ${attributes}`);
  }

  it("counts, if it is today's", async () => {
    const element = await follow('2030-05-10');
    expect(cardOf(element)).toMatch(/Daily challenge.*Score to beat/);
    const { score } = await play(element, 2);
    expect(cardOf(element)).toContain(`Today's best: ${score}1 day in a row`);
    expect(details('end')).toMatchObject([{ unaided: true, isBest: true }]);
  });

  it.each([
    ['2030-05-09', 'May 9, 2030'],
    ['2030-05-11', 'May 11, 2030'],
  ])('of %s gives its date, and does not count', async (day, date) => {
    const element = await follow(day);
    expect(cardOf(element)).toContain(`Daily challenge · ${date}`);
    await play(element, 2);
    expect([details('end')[0].unaided, localStorage.length]).toEqual([false, 0]);
  });

  it('stops counting at midnight', async () => {
    const element = await follow('2030-05-10');
    vi.setSystemTime('2030-05-11T00:01Z');
    await play(element, 2);
    expect([details('end')[0].unaided, localStorage.length]).toEqual([false, 0]);
  });

  it('does not count on a page that offers no daily challenge', async () => {
    await play(await follow('2030-05-10', ''), 2);
    expect([details('end')[0].unaided, localStorage.length]).toEqual([false, 0]);
  });
});
