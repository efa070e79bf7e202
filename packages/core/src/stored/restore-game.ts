import { anyText } from '../check/checks.js';
import { refuse } from '../check/error.js';
import { resumeHistory, resumePlay, resumeWorld } from '../engine/start/resume.js';
import type { SavedState } from '../engine/start/saved-state.js';
import { createWorld } from '../engine/start/setup.js';
import type { World } from '../engine/state/world.js';
import { orMalformed } from '../formats/damage.js';
import { itemAt, readOptions, withModes } from '../formats/header.js';
import { readReplay } from '../formats/read-replay.js';
import { readSnapshot } from '../formats/read-snapshot.js';
import type { Clock } from '../game/clock.js';
import { LiveGame } from '../game/game.js';
import { Meter } from '../meter/meter.js';
import type { Game } from '../types/game.js';
import type { LoadOptions, Snapshot } from '../types/stored.js';
import { checkLoadOptions, IN_ONE_GO } from './limits.js';
import { startReplayer } from './load-replay.js';

/** Two weeks of play without a break, at the default speed. */
const MAX_TICKS_OF_VERSION_1 = 1e7;

/** Version 1 holds no state, so its history is played again. */
function playAgain(snapshot: Snapshot, options: LoadOptions): World {
  const limits = { maxTicks: MAX_TICKS_OF_VERSION_1, ...options };
  const replayer = startReplayer(snapshot.replay, limits, IN_ONE_GO);
  const { world } = replayer;
  replayer.finish();
  if (snapshot.rng !== world.streamsUsed) refuse('rng', 'does not match the history');
  return world;
}

function resume(
  snapshot: Snapshot,
  state: SavedState,
  { maxTicks = Infinity, modes }: LoadOptions,
): World {
  const replay = snapshot.replay ? readReplay(snapshot.replay, maxTicks) : undefined;
  const stored = replay ?? readOptions(itemAt(anyText(state.options, 'state.options'), 0));
  const world = createWorld(withModes(stored, modes), new Meter(), !!replay);
  resumeWorld(world, state, snapshot.rng);
  if (replay) resumeHistory(world, replay.ticks, replay.history);
  return world;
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
    const world = snapshot.state
      ? resume(snapshot, snapshot.state, checked)
      : playAgain(snapshot, checked);
    resumePlay(world, snapshot);
    return new LiveGame(world, [...snapshot.clock] as Clock);
  });
}
