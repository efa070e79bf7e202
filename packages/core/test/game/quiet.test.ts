import { createGame, type GameOptions } from '@snake/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyMatch, isAccepted, runs, type Match } from '../support/any-rules.js';
import { expectSame } from '../support/observe.js';
import { Pilot } from '../support/pilot.js';

/**
 * Plays a match twice over: in one game that may skip the rules on its quiet ticks, and in a new clone
 * for each tick. A clone knows of no quiet spell, so it plays its first tick in full.
 */
function compare(match: Match, wakers: Set<string>): void {
  const game = createGame(match.options);
  let inFull = game.clone();
  const [pilot, copilot] = [new Pilot(match), new Pilot(match)];
  for (let calm = 0; !game.result && game.tick < 80;) {
    pilot.act(game);
    copilot.act(inFull);
    inFull = inFull.clone();
    const events = game.step();
    expectSame(events, inFull.step(), `the events of tick ${game.tick}`);
    expectSame(game.snapshot(), inFull.snapshot(), `tick ${game.tick}`);
    const [first] = events;
    if (first && calm >= 2) wakers.add('reason' in first ? first.reason : first.type);
    calm = first ? 0 : calm + 1;
  }
}

const alone = (options: GameOptions): GameOptions => ({
  ...options,
  ...{ players: 1, start: undefined, endWith: undefined },
});

test('skipping the rules on quiet ticks never changes a game', () => {
  const wakers = new Set<string>();
  const loneMatch = anyMatch
    .map((match) => ({ ...match, options: alone(match.options) }))
    .filter(({ options }) => isAccepted(options));
  fc.assert(
    fc.property(fc.oneof(anyMatch, loneMatch, loneMatch), (match) => compare(match, wakers)),
    runs(400),
  );
  expect([...wakers]).toEqual(
    expect.arrayContaining(['eat', 'wall', 'self', 'expire', 'starved', 'time']),
  );
});
