import { createWorld } from '../engine/start/setup.js';
import { Engine } from '../engine/state/engine.js';
import { Meter } from '../meter/meter.js';
import { hash } from '../random/hash.js';
import type { Game, GameView } from '../types/game.js';
import type { GameOptions } from '../types/options.js';
import { LiveGame, startEngine } from './game.js';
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
  const [{ world }, game] = startEngine(options);
  const seed = `decoy-${(hash(game.seed, DECOY_SALT) >>> 0).toString(36)}`;
  const shadow = createWorld({ ...options, seed }, new Meter());
  const decoy = { rules: shadow.rules };
  // It shares all but its rules with the real world, and nothing ever plays on it.
  const follow = () => Object.assign(shadow, world, decoy);
  const view = viewOf(new LiveGame(new Engine(follow())));
  return {
    game,
    view() {
      follow();
      return view;
    },
  };
}
