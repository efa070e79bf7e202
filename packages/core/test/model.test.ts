import { createGame, encodeReplay, restoreGame, type Edit, type Game } from '@snake/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { edit } from './model/edit.js';
import { same } from './model/grid.js';
import { playReplay, readReplay, sealSnapshot, writeReplay } from './model/replay.js';
import type { Extras, Model } from './model/state.js';
import { createModel, step, turn } from './model/tick.js';
import { anyMatchWithModes } from './support/any-modes.js';
import { anyMatch, runs, type Match } from './support/any-rules.js';
import { expectSame, expectSameWays, observe, observeModel } from './support/observe.js';
import { alongCycle, Pilot, tryEdit } from './support/pilot.js';

function extrasOf({ options }: Game): Extras {
  const modes = options.modes ?? [];
  const bare = createGame({
    ...options,
    modes: modes.map(({ name, version, twin, tiles }) => ({ name, version, twin, tiles })),
  });
  return { modes, twins: bare.snakes.slice(options.players).map((snake) => snake.segment(0)!) };
}

/** The model learns the rules as another program would: from the header of a replay. */
function modelOf(game: Game): Model {
  const model = createModel(readReplay(encodeReplay(game)).options, extrasOf(game));
  expect(model.options).toEqual(JSON.parse(JSON.stringify(game.options)));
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
  expectSame(observeModel(playReplay(replay, extrasOf(game))), observe(game), 'the replay');
  const { modes } = game.options;
  const { status, streams: rng } = model;
  const turns = model.snakes.map((snake) => snake.waiting);
  const ofVersion1 = { version: 1, replay, status, rng, turns, clock: [0, 0], checksum: '' };
  expect(restoreGame(sealSnapshot(ofVersion1), { modes }).snapshot()).toEqual(game.snapshot());
  expectSame(observe(restoreGame(game.snapshot(), { modes })), observeModel(model), 'the snapshot');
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
    const spare = game.snakes.map(({ lives }) => lives > 1);
    for (const event of stepBoth(game, model)) {
      if (event.type === 'die' && spare[event.player]) reached.add('no room to respawn');
      if (event.type === 'respawn') {
        const { body, start } = model.snakes[event.player];
        if (!same(body[0], start.body[0]))
          reached.add(model.isMirrored ? 'mirrored twins elsewhere' : 'a respawn elsewhere');
      }
      if (
        event.type === 'die' &&
        event.reason === 'head-on' &&
        model.living.some(({ body }) => same(body[0], event.cell))
      )
        reached.add('a head-on survived');
      reached.add('reason' in event ? `${event.type} ${event.reason}` : event.type);
    }
    for (const { body, previousHead, direction, player } of model.living) {
      if (model.snakes[player].body !== body)
        reached.add(model.isMirrored ? 'a mirrored twin' : 'a twin');
      if (body.slice(1).some((part) => same(part, body[0]))) reached.add('an overlap');
      if (same(previousHead, body[0])) reached.add('a wait');
      else if (!same(model.grid.target(previousHead, direction), body[0])) reached.add('a jump');
    }
    if (game.snakes.some((snake) => snake.length >= 30)) reached.add('a long snake');
    if (!game.result && game.snakes.some((snake) => !snake.alive))
      reached.add('play after a death');
    if (!game.result && model.food.some((food) => !model.isFloor(food)))
      reached.add('food cut off');
  }
  if (game.result) reached.add(`end ${game.result.reason}`);
  if (model.grid.drawn.length) reached.add('a drawn map');
  if (game.result && game.snakes.length > 1) reached.add(`winner ${game.result.winner}`);
  expectSameRecords(game, model);
}

const deaths = ['wall', 'self', 'snake', 'head-on', 'poison', 'starved'];
const everything = [
  ...deaths.map((reason) => `die ${reason}`),
  ...[...deaths, 'target', 'filled', 'time'].map((reason) => `end ${reason}`),
  ...[0, 1, 2, 3, null].map((winner) => `winner ${winner}`),
  ...['eat', 'level', 'expire', 'spawn'],
  ...['add-food', 'add-wall', 'remove-food', 'remove-wall', 'grow', 'score', 'set-tick'],
  ...['move-food', 'set-tile', 'reverse', 'kill', 'place-snake', 'end exit'],
  ...deaths.map((reason) => `respawn ${reason}`),
  ...['a respawn elsewhere', 'no room to respawn', 'a drawn map', 'a head-on survived'],
  ...['edit refused', 'edit ignored', 'a long snake', 'play after a death', 'food cut off'],
];

test('the engine and the model agree on every tick, under any rules', () => {
  const reached = new Set<string>();
  // Random games seldom last long enough for a long snake, so one is fed for it.
  const options = { seed: 'long', wrap: true, food: 5, foodKinds: [{ kind: 'melon', grow: 9 }] };
  fc.assert(
    fc.property(anyMatch, (match) => compare(match, reached)),
    { ...runs(300), examples: [[{ options, luck: 1, slips: 0, meddling: 0 }]] },
  );

  expect([...reached]).toEqual(expect.arrayContaining(everything));
}, 0);

test('they agree under any modes', () => {
  const reached = new Set<string>();
  fc.assert(
    fc.property(anyMatchWithModes, (match) => compare(match, reached)),
    runs(300),
  );
  const ofModes = [
    'mode',
    'die curse',
    'end curse',
    'end filled',
    'a twin',
    'a mirrored twin',
    'mirrored twins elsewhere',
    'respawn curse',
    'end exit',
    'a wait',
    'an overlap',
    'a jump',
  ];
  expect([...reached]).toEqual(expect.arrayContaining(ofModes));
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
