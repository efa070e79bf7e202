import { number } from '../check/checks.js';
import { createEngine, NO_EVENTS, wake } from '../engine/engine.js';
import { assignWorld, copyWorld, type World } from '../engine/world.js';
import { orMalformed } from '../formats/damage.js';
import { withModes } from '../formats/header.js';
import { readReplay, type Replay } from '../formats/read-replay.js';
import { runClock, type Clock, type Ticker } from '../game/clock.js';
import { LiveGame, startEngine } from '../game/game.js';
import type { GameEvent } from '../types/events.js';
import type { LoadOptions, Playback } from '../types/stored.js';
import { checkLoadOptions, checkWork, SLICE } from './limits.js';
import {
  checkUsedUp,
  createReplayer,
  effortOf,
  playTo,
  type Position,
  type Replayer,
} from './replayer.js';

const MAX_CHECKPOINTS = 256;

type Checkpoint = readonly [World, Position];

/** Between checkpoints `spacing` ticks apart, from tick 0, and one more at the end. */
function createPlayback(
  replay: Replay,
  checkpoints: readonly Checkpoint[],
  spacing: number,
): Playback {
  const { ticks } = replay;
  const [first, position] = checkpoints[0] as Checkpoint;
  const engine = createEngine(copyWorld(first));
  const clock: Clock = [0, 0];
  const replayer = { ...createReplayer(replay, engine), position: { ...position } };

  function step(): readonly GameEvent[] | undefined {
    if (engine.world.tick === ticks) return undefined;
    playTo(replayer, engine.world.tick + 1);
    return replayer.events;
  }

  function seek(to: number, effort: number): boolean {
    const tick = Math.max(0, Math.min(ticks, Math.floor(number(-Infinity, Infinity)(to, 'tick'))));
    const nearest = tick === ticks ? -1 : Math.floor(tick / spacing);
    const [world, position] = checkpoints.at(nearest) as Checkpoint;
    if (tick < engine.world.tick || world.tick > engine.world.tick) {
      assignWorld(engine.world, world);
      wake(engine);
      replayer.position = { ...position };
    }
    clock.fill(0);
    return playTo(replayer, tick, effortOf(engine) + effort);
  }

  const ticker: Ticker = { tickMs: () => engine.world.tickMs, play: step };
  return {
    game: new LiveGame(engine, clock),
    ticks,
    step: () => step() ?? NO_EVENTS,
    advance: (ms, options) => runClock(clock, ticker, ms, options),
    seek: (tick) => void seek(tick, Infinity),
    seekSlice: (tick) => seek(tick, SLICE),
  };
}

/** Starts to play a replay whose options come from its own text. */
export function startReplayer(replay: Replay, { modes }: LoadOptions): Replayer {
  const [engine] = orMalformed('replay', () => startEngine(withModes(replay, modes)));
  return createReplayer(replay, engine);
}

/**
 * `loadReplay` for a page that must stay responsive. Call the function that this returns until it
 * gives the playback: each call does one short slice of the work.
 */
export function loadReplayInSlices(
  text: string,
  options: LoadOptions = {},
): () => Playback | undefined {
  const checked = checkLoadOptions(options);
  const replay = readReplay(text, checked.maxTicks);
  const { ticks } = replay;
  const scout = startReplayer(replay, checked);
  const { engine } = scout;
  // A checkpoint costs a copy of the board, so they are at least as many ticks apart as it has cells.
  const spacing = Math.max(engine.world.board.cells.length, Math.ceil(ticks / MAX_CHECKPOINTS));
  const checkpoints: Checkpoint[] = [];

  return () => {
    checkWork(scout, checked.maxTicks);
    const maxEffort = effortOf(engine) + SLICE;
    for (;;) {
      const tick = checkpoints.length * spacing;
      if (!playTo(scout, Math.min(tick, ticks), maxEffort)) return undefined;
      if (tick > ticks) break;
      checkpoints.push([copyWorld(engine.world), { ...scout.position }]);
    }
    checkUsedUp(scout);
    // With this one, reading how a replay ends costs no second run.
    const end: Checkpoint = [engine.world, scout.position];
    return createPlayback(replay, [...checkpoints, end], spacing);
  };
}

/**
 * Opens a replay for watching, at tick 0. It is played through once first, so a damaged one throws
 * a `SnakeError` here and never later.
 */
export function loadReplay(text: string, options?: LoadOptions): Playback {
  const loadSlice = loadReplayInSlices(text, options);
  for (;;) {
    const playback = loadSlice();
    if (playback) return playback;
  }
}
