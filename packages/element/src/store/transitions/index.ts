import { attached, detached, presented } from './attachment.js';
import { bestRead } from './games.js';
import * as newGame from './new-game.js';
import * as settings from './settings.js';
import { autostarted, gotReady, paused, resumed, started } from './status.js';
import * as steering from './steering.js';
import * as surroundings from './surroundings.js';
import * as time from './time.js';

/** The transitions that may change the status, or the game on show. */
export const commands = {
  started,
  autostarted,
  paused,
  resumed,
  attached,
  presented,
  detached,
  ...newGame,
  ...settings,
  ...time,
};

/** Every way in which the state can change. */
export const transitions = { ...commands, ...steering, ...surroundings, gotReady, bestRead };
