import { number } from '../check/checks.js';
import { NO_EVENTS } from '../engine/state/events.js';
import { assignWorld, copyWorld, type World } from '../engine/state/world.js';
import { orMalformed } from '../formats/damage.js';
import { withModes } from '../formats/header.js';
import { readReplay } from '../formats/read-replay.js';
import { runClock, type Clock } from '../game/clock.js';
import { LiveGame, startGame } from '../game/game.js';
import { Meter } from '../meter/meter.js';
import type { GameEvent } from '../types/events.js';
import type { LoadOptions, Playback } from '../types/stored.js';
import { checkLoadOptions, IN_ONE_GO, IN_SLICES, raised, SLICE, type Budget } from './limits.js';
import { Replayer, type Position } from './replayer.js';

const MAX_CHECKPOINTS = 256;

type Checkpoint = readonly [World, Position];

/** Between checkpoints `spacing` ticks apart, from tick 0, and one more at the end. */
function createPlayback(
  replayer: Replayer,
  checkpoints: readonly Checkpoint[],
  spacing: number,
): Playback {
  const { world } = replayer;
  const { ticks } = replayer.replay;
  const clock: Clock = [0, 0];

  function step(): readonly GameEvent[] | undefined {
    if (world.tick === ticks) return undefined;
    replayer.playTo(world.tick + 1);
    return replayer.events;
  }

  function seek(to: number, work: number): boolean {
    const tick = Math.max(0, Math.min(ticks, Math.floor(number(-Infinity, Infinity)(to, 'tick'))));
    const nearest = tick === ticks ? -1 : Math.floor(tick / spacing);
    const [saved, position] = checkpoints.at(nearest) as Checkpoint;
    if (tick < world.tick || saved.tick > world.tick) {
      assignWorld(world, copyWorld(saved));
      replayer.position = { ...position };
    }
    clock.fill(0);
    return replayer.playTo(tick, world.meter.work + work);
  }

  const ticker = { tickMs: () => world.tickMs, step };
  seek(0, Infinity);
  return {
    game: new LiveGame(world, clock),
    ticks,
    step: () => step() ?? NO_EVENTS,
    advance: (ms, options) => runClock(clock, ms, options, ticker),
    seek: (tick) => void seek(tick, Infinity),
    seekSlice: (tick) => seek(tick, SLICE),
  };
}

/** Starts to play a replay whose options come from its own text. */
export function startReplayer(text: string, options: LoadOptions, usual: Budget): Replayer {
  const budget = raised(usual, options.maxTicks);
  const meter = new Meter();
  meter.limit = budget.atOnce;
  const replay = readReplay(text, options.maxTicks, meter);
  const [world] = orMalformed('replay', () => startGame(withModes(replay, options.modes), meter));
  return new Replayer(replay, world, budget);
}

function loadWithin(
  budget: Budget,
  text: string,
  options: LoadOptions = {},
): () => Playback | undefined {
  const replayer = startReplayer(text, checkLoadOptions(options), budget);
  const { ticks } = replayer.replay;
  const { world } = replayer;
  const { meter, cells } = world;
  // A checkpoint costs a copy of the board, so they are at least as many ticks apart as it has cells.
  const spacing = Math.max(cells.length, Math.ceil(ticks / MAX_CHECKPOINTS));
  const checkpoints: Checkpoint[] = [];
  let playback: Playback | undefined;
  // Setting up counts towards the first slice.
  let sliceEnd = SLICE;

  return () => {
    if (playback) return playback;
    // A game that was stopped in mid-tick stays refused.
    meter.spend(0);
    replayer.allowSlice();
    while (replayer.playTo(Math.min(checkpoints.length * spacing, ticks), sliceEnd)) {
      // With one at the end, reading how a replay ends costs no second run.
      checkpoints.push([copyWorld(world), { ...replayer.position }]);
      if (world.tick < ticks) continue;
      replayer.finish();
      return (playback = createPlayback(replayer, checkpoints, spacing));
    }
    sliceEnd = meter.work + SLICE;
    return undefined;
  };
}

/**
 * `loadReplay` for a page that must stay responsive. Call the function that this returns until it
 * gives the playback: each call does one short slice of the work. It admits less work in all.
 */
export const loadReplayInSlices = (
  text: string,
  options?: LoadOptions,
): (() => Playback | undefined) => loadWithin(IN_SLICES, text, options);

/**
 * Opens a replay for watching, at tick 0. It is played through once first, so a damaged one throws
 * a `SnakeError` here and never later.
 */
export function loadReplay(text: string, options?: LoadOptions): Playback {
  const loadSlice = loadWithin(IN_ONE_GO, text, options);
  for (;;) {
    const playback = loadSlice();
    if (playback) return playback;
  }
}
