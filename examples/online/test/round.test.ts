// Lives, and players who go, with no sockets or clocks.
import { encodeReplay } from '@snake/core';
import { expect, test } from 'vitest';
import { Prediction } from '../client/prediction.js';
import { check } from '../client/records.js';
import { crashSentence } from '../client/views/crash.js';
import { headline } from '../client/views/headline.js';
import { HOLD_SECONDS, LEFT } from '../shared/protocol.js';
import { allModes, TICK_MS } from '../shared/rules.js';
import { begin, heldIn } from './begin.js';
import { boardOf } from './player.js';

const outcomeOf = ({ game, setup }, seed = game.seed) =>
  check({ number: 1, names: Array(game.options.players), setup, seed, replay: encodeReplay(game) })
    .outcome;

test.each(allModes)(
  'in $name, a player who leaves is out at once, with all of their lives',
  ({ name }) => {
    for (const people of [2, 3, 4]) {
      const { round, page, step } = begin({ people, lives: 3, modes: [name] });
      page.confirm(step());
      for (let player = 1; player < people; player++) {
        round.remove(player);
        page.confirm(step());
        expect(round.game.snakes[player].death).toBe(LEFT);
        expect(boardOf(page.confirmed)).toEqual(boardOf(round.game));
      }
      expect(outcomeOf(round)).toMatchObject({ winner: 0, isVerified: false });
    }
  },
);

test('bots do not play on once one person has crashed and the other has left', () => {
  const { round, step } = begin({ bots: 2 });
  round.hold(1);
  while (round.game.snakes[0].alive) step();
  expect(round.game.result).toBeUndefined();
  round.remove(1);
  step();
  expect(round.game.result!.reason).toBe(LEFT);
  expect([2, 3, null]).toContain(round.game.result!.winner);
});

test('nobody wins when all leave together, even before the first tick', () => {
  const { round, step } = begin();
  round.remove(0);
  round.remove(1);
  step();
  expect(outcomeOf(round)).toMatchObject({ winner: null });
});

test('a bot minds a snake for 15 seconds, and no longer', () => {
  const { round, step } = begin({ modes: ['zen'] });
  round.hold(1);
  while (!round.game.result) step();
  expect(round.game.result).toEqual({ reason: LEFT, winner: 0 });
  expect(Math.round((round.game.tick * TICK_MS) / 1000)).toBe(HOLD_SECONDS);
});

/** The words of a template. */
const textOf = (part) =>
  part?.strings?.map((text, index) => text + textOf(part.values[index])).join('') ??
  (/string|number/.test(typeof part) ? String(part) : '');

test.each([[[0]], [[0, 1]]])('when %j do not steer, a page counts down and says why', (idle) => {
  const { round, page, step } = begin({ modes: ['zen'] });
  const lobby = { people: [{ isSeated: true }], you: 0, setup: round.setup };
  const said = (shown) => {
    const session = { status: 'online', round: shown, isPlaying: !round.game.result };
    return textOf(headline(session, lobby, () => {})).replace(/<.*?>/g, '');
  };
  for (const player of idle) round.hold(player);
  while (round.game.elapsedMs < 5000) page.confirm(step());
  const { snapshot, deadlines } = round;
  const reloaded = new Prediction({ snapshot, deadlines, names: ['', ''], you: 0 });
  for (const each of [page, reloaded]) expect(said(each)).toContain('Steer within 10 s');

  while (!round.game.result) page.confirm(step());
  expect(said(page)).toContain('you did not steer for 15 seconds');
});

test('a player whose turns all come too late is not taken to have gone', () => {
  const { round, step } = begin({ modes: ['zen'] });
  round.hold(1);
  while (round.game.elapsedMs < (HOLD_SECONDS + 1) * 1000 && !round.game.result) {
    round.ask(1, { direction: 'up', tick: round.game.tick - 20 });
    step();
  }
  expect([heldIn(round), round.game.result]).toEqual([[1], undefined]);
});

test('a replay of another seed has no outcome', () => {
  const { round, step } = begin();
  while (!round.game.result) step();
  expect([outcomeOf(round)!.isVerified, outcomeOf(round, 'other')]).toEqual([true, undefined]);
});

test('the longer snake survives a head-on meeting', () => {
  const { round, step } = begin();
  const row = (...xs: number[]) => xs.map((x) => ({ x, y: 0 }));
  round.game.edit({ type: 'place-snake', player: 0, body: row(4, 3, 2, 1) });
  round.game.edit({ type: 'place-snake', player: 1, body: row(6, 7, 8) });
  step();
  expect(round.game.result).toEqual({ reason: 'head-on', winner: 0 });
});

test('a page tells of each life that the server has taken, and of none that it has guessed', () => {
  const { round, page, step } = begin({ people: 1, bots: 1, lives: 3 });
  const told = new Set<string>();
  while (!round.game.result) {
    page.show(round.game.tick + 3);
    if (round.game.snakes[0].lives === 3) expect(page.freshCrash).toBeUndefined();
    page.confirm(step());
    if (page.freshCrash) told.add(crashSentence(page.freshCrash, page.confirmed));
  }
  expect([...told]).toEqual(['You hit the edge. 2 lives left.', 'You hit the edge. 1 life left.']);
});
