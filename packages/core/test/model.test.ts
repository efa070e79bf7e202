import { createGame, encodeReplay, restoreGame, type Edit, type Game } from '@snake/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { edit } from './model/edit.js';
import { playReplay, readReplay, sealSnapshot, writeReplay } from './model/replay.js';
import type { Model } from './model/state.js';
import { createModel, step, turn } from './model/tick.js';
import { anyMatch, runs, type Match } from './support/any-rules.js';
import { expectSame, expectSameWays, observe, observeModel } from './support/observe.js';
import { alongCycle, Pilot, tryEdit } from './support/pilot.js';

/** The model learns the rules as another program would: from the header of a replay. */
function modelOf(game: Game): Model {
  const model = createModel(readReplay(encodeReplay(game)).options);
  expect(model.options).toEqual(game.options);
  expectSameWays(game, model);
  expectSame(observe(game), observeModel(model), 'the start');
  return model;
}

function stepBoth(game: Game, model: Model) {
  const events = game.step();
  expectSame(events, step(model), `the events of tick ${model.tick}`);
  expectSame(observe(game), observeModel(model), `tick ${model.tick}`);
  return events;
}

function editBoth(game: Game, model: Model, change: Edit) {
  let expected;
  try {
    expected = edit(model, change);
  } catch {
    expected = 'refused';
  }
  const message = `${JSON.stringify(change)} after tick ${model.tick}`;
  expectSame(tryEdit(game, change), expected, message);
  expectSame(observe(game), observeModel(model), message);
  return expected;
}

function expectSameRecords(game: Game, model: Model): void {
  const replay = encodeReplay(game);
  expect(writeReplay(readReplay(replay))).toBe(replay);
  expectSame(observeModel(playReplay(replay)), observe(game), 'the replay');
  const { status, streams: rng } = model;
  const turns = model.snakes.map((snake) => snake.waiting);
  const ofVersion1 = { version: 1, replay, status, rng, turns, clock: [0, 0], checksum: '' };
  expect(restoreGame(sealSnapshot(ofVersion1)).snapshot()).toEqual(game.snapshot());
  expectSame(observe(restoreGame(game.snapshot())), observeModel(model), 'the snapshot');
}

function compare(match: Match, reached: Set<string>): void {
  const game = createGame(match.options);
  const model = modelOf(game);
  const pilot = new Pilot(match);
  while (!game.result && game.tick < 120) {
    for (const change of pilot.edits(game)) {
      const applied = editBoth(game, model, change);
      reached.add(typeof applied === 'object' ? change.type : `edit ${applied ?? 'ignored'}`);
    }
    for (const [direction, player] of pilot.presses(game)) {
      expectSame(game.turn(direction, player), turn(model, direction, player), 'a turn');
    }
    for (const event of stepBoth(game, model)) {
      reached.add('reason' in event ? `${event.type} ${event.reason}` : event.type);
    }
    if (game.snakes.some((snake) => snake.length >= 30)) reached.add('a long snake');
    if (!game.result && game.snakes.some((snake) => !snake.alive))
      reached.add('play after a death');
    if (!game.result && model.food.some((food) => !model.isFloor(food)))
      reached.add('food cut off');
  }
  if (game.result && game.snakes.length > 1) reached.add(`winner ${game.result.winner}`);
  expectSameRecords(game, model);
}

test('the engine and the model agree on every tick, under any rules', () => {
  const reached = new Set<string>();
  // Random games seldom last long enough for a long snake, so one is fed for it.
  const options = { seed: 'long', wrap: true, food: 5, foodKinds: [{ kind: 'melon', grow: 9 }] };
  fc.assert(
    fc.property(anyMatch, (match) => compare(match, reached)),
    { ...runs(300), examples: [[{ options, luck: 1, slips: 0, meddling: 0 }]] },
  );

  const deaths = ['wall', 'self', 'snake', 'head-on', 'poison', 'starved'];
  expect(reached).toEqual(
    new Set([
      ...deaths.map((reason) => `die ${reason}`),
      ...[...deaths, 'target', 'filled', 'time'].map((reason) => `end ${reason}`),
      ...[0, 1, 2, 3, null].map((winner) => `winner ${winner}`),
      ...['eat', 'level', 'expire', 'spawn'],
      ...['add-food', 'add-wall', 'remove-food', 'remove-wall', 'grow', 'score', 'set-tick'],
      ...['edit refused', 'edit ignored', 'a long snake', 'play after a death', 'food cut off'],
    ]),
  );
}, 0);

test.each([
  { cols: 9, rows: 8, food: 1 },
  { cols: 17, rows: 12, food: 40 },
])('they agree until a $cols x $rows board is full', (options) => {
  const game = createGame({ ...options, seed: 'full' });
  const model = modelOf(game);
  while (!game.result) {
    turn(model, alongCycle(game), 0);
    game.turn(alongCycle(game));
    stepBoth(game, model);
  }
  expect(game.result.reason).toBe('filled');
  expectSameRecords(game, model);
});
