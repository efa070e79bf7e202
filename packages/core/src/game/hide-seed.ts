import { createWorld } from '../engine/start/setup.js';
import { Meter } from '../meter/meter.js';
import { hash } from '../random/hash.js';
import type { Game, GameView } from '../types/game.js';
import type { GameOptions } from '../types/options.js';
import { LiveGame, startGame } from './game.js';
import { viewOf } from './view.js';

/** The streams of a seed use the salts below this. */
const DECOY_SALT = 4;

/** A game, and what its bots may see of it. */
export interface HiddenGame {
  readonly game: Game;
  /**
   * A read-only view of the game as it is now, but with another seed, from which its clones and
   * snapshots draw their food. It is always the same object: call this again after each change.
   */
  readonly view: () => GameView;
}

/** Makes a game as `createGame` does, with a view that tells nothing of its seed or its coming food. */
export function createHiddenGame(options: GameOptions = {}): HiddenGame {
  const [world, game] = startGame(options);
  const seed = `decoy-${(hash(game.seed, DECOY_SALT) >>> 0).toString(36)}`;
  const shadow = createWorld({ ...options, seed }, new Meter());
  const { rules } = shadow;
  // It shares all but its rules and their runs with the real world, and nothing ever plays on it.
  const view = viewOf(new LiveGame(Object.assign(shadow, world, { rules })));
  const decoy = { rules, runs: shadow.runs };
  return {
    game,
    view() {
      Object.assign(shadow, world, decoy);
      return view;
    },
  };
}
