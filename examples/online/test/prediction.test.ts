// The server's round and a page's prediction, joined by a simulated network and clock.
import { describe, expect, test } from 'vitest';
import { createSurvivor } from '@snake/core/bots';
import { ServerClock } from '../client/server-clock.js';
import { MAX_TURN_DISTANCE } from '../shared/protocol.js';
import { allModes, TICK_MS } from '../shared/rules.js';
import { begin, heldIn } from './begin.js';
import { jitter } from './network.js';
import { boardOf } from './player.js';

/** Plays 100 ticks, a millisecond at a time. The page turns at any moment within a tick. */
function playOverNetwork(modes: string[], seed: number) {
  const { round, page, step } = begin({ people: 1, bots: 3, modes }, `secret ${seed}`);
  const [delayMs, clock, bot] = [jitter(seed), new ServerClock(), createSurvivor()];
  const turns: { tick: number; playedOn?: number }[] = [];
  let now = -1000;
  function line() {
    const packets: { at: number; arrive: () => void }[] = [];
    return {
      send: (arrive: () => void) => packets.push({ at: now + delayMs(), arrive }),
      deliver() {
        while (packets[0]?.at <= now) packets.shift()!.arrive();
      },
    };
  }
  const [up, down] = [line(), line()];
  down.send(() => clock.addReading(-1000, now));
  for (let ping = 0; ping < 8; ping++) clock.addRoundTrip(delayMs() + delayMs());

  for (; now < 100 * TICK_MS && !page.confirmed.result; now++) {
    up.deliver();
    down.deliver();
    if (now > 0 && now % TICK_MS === 0 && !round.game.result) {
      const report = step();
      const board = boardOf(round.game);
      const turn = turns.find(({ tick }) => tick === report.moves[0]?.[2]);
      if (turn) turn.playedOn = round.game.tick;
      expect(JSON.stringify(report)).not.toContain('secret');
      down.send(() => {
        page.confirm(report);
        clock.addReading(page.confirmed.elapsedMs, now);
        expect(boardOf(page.confirmed)).toEqual(board);
      });
    }
    const tick = Math.floor(clock.onArrival(now) / TICK_MS);
    if (now < -500) continue;
    if (tick > page.shown.tick) page.show(tick);
    const direction = now % 113 === 0 && turns.at(-1)?.tick !== tick + 1 && bot(page.shown, 0);
    const turn = direction && page.shown.tick === tick && page.steer(direction);
    if (!turn) continue;
    turns.push({ ...turn });
    up.send(() => round.ask(0, turn));
  }
  return turns.filter(({ tick }) => tick < round.game.tick - 1);
}

describe('with 150 ms of round trip, and jitter', () => {
  test('the server plays each turn on the tick that showed it', () => {
    const turns = [1, 2, 3, 4, 5].flatMap((seed) => playOverNetwork([], seed));
    expect(turns.length).toBeGreaterThan(50);
    expect(turns.filter(({ tick, playedOn }) => tick !== playedOn)).toEqual([]);
  });

  test.each(allModes)('the page has the board of the server on each tick of $name', ({ name }) => {
    expect(playOverNetwork([name], 7)).not.toEqual([]);
  });
});

test('two quick turns show on the next two ticks, and a reversal is not sent', () => {
  const { page } = begin();
  page.show(2);
  expect(page.steer('left')).toBeUndefined();
  expect([page.steer('up')?.tick, page.steer('left')?.tick]).toEqual([3, 4]);
  const headingAt = (tick: number) => (page.show(tick), page.shown.snakes[0].direction);
  expect([headingAt(3), headingAt(4)]).toEqual(['up', 'left']);
  expect(page.confirmed.tick).toBe(0);
});

test('a turn that comes late is played late, and the board is rolled back to that', () => {
  const { round, page, step } = begin();
  const { x, y } = page.shown.snakes[0].head;
  const turn = page.steer('up')!;
  page.show(3);
  expect(page.shown.snakes[0].head).toEqual({ x, y: y - 3 });

  page.confirm(step());
  page.show(3);
  expect(page.shown.snakes[0].head).toEqual({ x: x + 1, y: y - 2 });
  round.ask(0, turn);
  for (let tick = 2; tick <= 3; tick++) page.confirm(step());
  page.show(3);
  expect(boardOf(page.shown)).toEqual(boardOf(round.game));
  expect(page.shown.snakes[0].head).toEqual({ x: x + 1, y: y - 2 });
});

test('a turn that the server dropped is forgotten', () => {
  const { page, step } = begin({ modes: ['zen'] });
  page.steer('up');
  for (let tick = 0; tick <= MAX_TURN_DISTANCE; tick++) page.confirm(step());
  page.show(page.confirmed.tick + 2);
  expect(page.shown.snakes[0].direction).toBe('right');
});

test('a crash is never shown as the end before the server says so, and is told once', () => {
  const { round, page, step } = begin();
  const told = [];
  while (!round.game.result) {
    told.push(...page.show(round.game.tick + 3));
    expect(page.shown.result).toBeUndefined();
    page.confirm(step());
  }
  told.push(...page.show(round.game.tick + 3), ...page.show(round.game.tick + 4));
  expect(boardOf(page.shown)).toEqual(boardOf(round.game));
  expect(told.filter(({ type }) => type === 'end')).toHaveLength(1);
});

test('a turn that was waiting when its player dropped leaves the snake with the bot', () => {
  const { round, step } = begin();
  round.ask(0, { direction: 'up', tick: 1 });
  round.hold(0);
  step();
  expect(heldIn(round)).toEqual([0]);
});

test('a bot keeps a silent player alive, until their next turn', () => {
  const { round, page } = begin();
  for (let tick = 0; tick < 40; tick++) page.confirm(round.step());
  page.show(40);
  expect([page.isAlive, page.isHeld]).toEqual([true, true]);

  round.hear(0);
  round.ask(0, page.steer(page.shown.snakes[0].direction)!);
  page.confirm(round.step());
  expect([heldIn(round), page.isHeld]).toEqual([[1], false]);
});
