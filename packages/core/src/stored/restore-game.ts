import { refuse } from '../check/error.js';
import { createEngine, type Engine } from '../engine/engine.js';
import { resumeHistory, resumePlay, resumeWorld } from '../engine/resume.js';
import type { SavedState } from '../engine/saved-state.js';
import { createWorld } from '../engine/setup.js';
import { orMalformed } from '../formats/damage.js';
import { itemAt, readOptions, withModes } from '../formats/header.js';
import { readReplay, type Replay } from '../formats/read-replay.js';
import { readSnapshot } from '../formats/read-snapshot.js';
import type { Clock } from '../game/clock.js';
import { LiveGame } from '../game/game.js';
import type { Game } from '../types/game.js';
import type { LoadOptions, Snapshot } from '../types/stored.js';
import { checkLoadOptions, checkWork, SLICE } from './limits.js';
import { startReplayer } from './load-replay.js';
import { checkUsedUp, effortOf, playTo, readTurn, startOf } from './replayer.js';

/** Two weeks of play without a break, at the default speed. */
const MAX_TICKS_OF_VERSION_1 = 1e7;

/** Version 1 holds no state, so its history is played again. */
function playAgain(snapshot: Snapshot, options: LoadOptions): Engine {
  const { maxTicks = MAX_TICKS_OF_VERSION_1 } = options;
  const replay = readReplay(snapshot.replay, maxTicks);
  const replayer = startReplayer(replay, options);
  const { engine } = replayer;
  while (!playTo(replayer, replay.ticks, effortOf(engine) + SLICE)) checkWork(replayer, maxTicks);
  checkUsedUp(replayer);
  if (snapshot.rng !== engine.world.streamsUsed) refuse('rng', 'does not match the history');
  return engine;
}

function lastSlotOf(replay: Replay): number {
  const position = startOf(replay);
  while (position.turnTick >= 0) readTurn(position, replay);
  return position.slot;
}

function resume(
  snapshot: Snapshot,
  state: SavedState,
  { maxTicks = Infinity, modes }: LoadOptions,
): Engine {
  const replay = snapshot.replay ? readReplay(snapshot.replay, maxTicks) : undefined;
  if (!replay === !state.options) refuse('replay', 'or else state.options must be there');
  const stored = replay ?? readOptions(itemAt(state.options as string, 0));
  const engine = createEngine(createWorld(withModes(stored, modes), !!replay));
  resumeWorld(engine, state, snapshot.rng);
  if (replay) resumeHistory(engine.world, replay, lastSlotOf(replay));
  return engine;
}

/**
 * The way back from `game.snapshot()`, or from its JSON text. The game continues exactly as the
 * original would. Throws a `SnakeError` if the snapshot is damaged or of an unknown version, or
 * needs a mode that is not in `options.modes`.
 */
export function restoreGame(stored: Snapshot | string, options: LoadOptions = {}): Game {
  const checked = checkLoadOptions(options);
  return orMalformed('snapshot', () => {
    const snapshot = readSnapshot(stored);
    const engine = snapshot.state
      ? resume(snapshot, snapshot.state, checked)
      : playAgain(snapshot, checked);
    resumePlay(engine.world, snapshot);
    return new LiveGame(engine, [...snapshot.clock] as Clock);
  });
}
