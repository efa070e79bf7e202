import {
  createGame,
  encodeReplay,
  loadReplay,
  mazes,
  presets,
  restoreGame,
  verifyReplay,
  type Food,
  type GameOptions,
  type GameView,
  type Snapshot,
} from '@snake/core';
import { describe, expect, test } from 'vitest';
import { readFileSync } from 'node:fs';
import { modes as modesOfVersion3 } from './golden/modes-3.js';
import { modes as modesOfVersion2 } from './golden/modes.js';
import { playReplay, readReplay, sealSnapshot } from './model/replay.js';
import type { Model } from './model/state.js';
import { createModel, step, turn } from './model/tick.js';
import { observe, observeModel, outcomeOf } from './support/observe.js';

type Outcome = ReturnType<typeof outcomeOf>;

const read = <Case>(name: string): Case[] =>
  JSON.parse(readFileSync(new URL(`golden/${name}.json`, import.meta.url), 'utf8'));

const replays = read<{
  name: string;
  options: GameOptions & { seed: string };
  replay: string;
  outcome: Outcome;
}>('replays');
const snapshots = read<{
  name: string;
  snapshot: Snapshot;
  progress: number;
  outcome: Outcome;
  later: Outcome;
}>('snapshots');
const withState = ['version-2', 'version-3'].flatMap(
  read<{ name: string; snapshot: Snapshot; outcome: Outcome; later: Outcome }>,
);
const modes = [...modesOfVersion2, ...modesOfVersion3];
const seeds = read<{ seed: string | number; side: number; food: number[] }>('seeds');

const ofGame = (game: GameView) => outcomeOf(observe(game));
const ofModel = (model: Model) => outcomeOf(observeModel(model));

describe.each(replays)('the replay $name', ({ options, replay, outcome }) => {
  test('plays to its outcome', () => {
    const playback = loadReplay(replay);
    playback.seek(Infinity);
    expect(ofGame(playback.game)).toEqual(outcome);
    expect(encodeReplay(playback.game)).toBe(replay);
  });

  test('is still the game that its options give', () => {
    const { edits, result, score, tick } = outcome;
    expect(createGame(options).options).toEqual(loadReplay(replay).game.options);
    expect(verifyReplay(replay, options)).toMatchObject(
      edits || !result ? { reason: edits ? 'edited' : 'unfinished' } : { score, ticks: tick },
    );
  });

  test('is written byte for byte by a new game that gets the same inputs', () => {
    const playback = loadReplay(replay);
    const { edits } = readReplay(replay);
    const game = createGame(options);
    for (;;) {
      for (const [tick, edit] of edits) if (tick === game.tick) game.edit(edit);
      if (game.tick === playback.ticks) break;
      playback.step();
      playback.game.snakes.forEach(({ direction }, player) => game.turn(direction, player));
      game.step();
    }
    expect(encodeReplay(game)).toBe(replay);
  });

  test('plays the same in the model', () => {
    expect(ofModel(playReplay(replay))).toEqual(outcome);
  });
});

describe.each(snapshots)('the snapshot $name', ({ snapshot, progress, outcome, later }) => {
  test('opens and continues', () => {
    const game = restoreGame(snapshot);
    expect([ofGame(game), game.progress]).toEqual([outcome, progress]);
    game.resume();
    for (let i = 0; i < 10; i++) game.step();
    expect(ofGame(game)).toEqual(later);
  });

  test('continues the same in the model', () => {
    const model = playReplay(snapshot.replay);
    expect(sealSnapshot({ ...snapshot, rng: model.streams })).toEqual(snapshot);
    snapshot.turns.forEach((waiting, player) => waiting.forEach((way) => turn(model, way, player)));
    for (let i = 0; i < 10; i++) step(model);
    expect(ofModel(model)).toEqual(later);
  });
});

test.each(seeds)('seed $seed keeps its food on a board of $side', ({ seed, side, food }) => {
  const options = { seed: String(seed), cols: side, rows: side, food: food.length };
  const indexes = (placed: readonly Food[]) => placed.map(({ x, y }) => y * side + x);
  expect(indexes(createGame({ ...options, seed }).food)).toEqual(food);
  expect(indexes(createModel(options).food)).toEqual(food);
});

const everyRule = `
  seed cols rows tickMs speedUp length players start wrap solidTail map maze food foodKinds scoring
  targetScore maxTicks starveAfter endWith grow points weight lifetime pointsPerTickLeft every deadly
  add-food add-wall remove-food remove-wall score set-tick`
  .trim()
  .split(/\s+/)
  .concat(mazes);

function rulesIn(replay: string) {
  const { options, edits } = readReplay(replay);
  const keys = [options, ...(options.foodKinds ?? [])].flatMap(Object.keys);
  return [...keys, options.maze, ...edits.map(([, edit]) => edit.type)];
}

test('the replays cover every option, maze, preset, edit and ending', () => {
  const covered = replays.flatMap(({ name, replay, outcome }) => [
    ...[name, outcome.result?.reason],
    ...rulesIn(replay),
  ]);
  const endings = 'wall self snake head-on poison starved target filled time'.split(' ');
  const wanted = [...everyRule, ...endings, ...Object.keys(presets)];
  expect(wanted.filter((word) => !covered.includes(word))).toEqual([]);
});

test('the snapshots cover every option, maze and edit', () => {
  const covered = snapshots.flatMap(({ snapshot }) => rulesIn(snapshot.replay));
  expect(everyRule.filter((word) => !covered.includes(word))).toEqual([]);
});

describe.each(withState)(
  'the version $snapshot.version snapshot $name',
  ({ snapshot, outcome, later }) => {
    test('opens, is written again the same, and continues', () => {
      const game = restoreGame(snapshot, { modes });
      expect(ofGame(game)).toEqual(outcome);
      expect(game.snapshot()).toEqual(sealSnapshot(snapshot));
      game.resume();
      for (let i = 0; i < 10; i++) game.step();
      expect(ofGame(game)).toEqual(later);
    });

    if (!snapshot.replay) return;
    test('has a replay that leads to its state, in the model too', () => {
      const playback = loadReplay(snapshot.replay, { modes });
      const { options, snakes } = playback.game;
      const twins = snakes.slice(options.players).map((snake) => snake.segment(0)!);
      playback.seek(Infinity);
      const { replay, state } = playback.game.snapshot();
      expect([replay, state]).toEqual([snapshot.replay, snapshot.state]);
      const played = ofModel(playReplay(replay, { modes: options.modes, twins }));
      expect({ ...played, status: outcome.status }).toEqual(outcome);
    });
  },
);
