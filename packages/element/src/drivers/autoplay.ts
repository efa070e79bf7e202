import type { Match } from '../settings/presets.js';
import type { Driver } from './driver.js';
import { LocalGame } from './local-game.js';
import { PersonDriver } from './person.js';

/** A game in which bots steer every snake, until a person takes over. */
export class AutoplayDriver extends LocalGame implements Driver {
  readonly allows = { control: true, steering: false, newGame: true, record: false };
  readonly screen = 'invitation';
  readonly #match: Match;

  constructor(match: Match) {
    super(match, 0);
    this.#match = match;
  }

  isOnShow(): boolean {
    return true;
  }

  again(match: Match): Driver {
    return new AutoplayDriver(match);
  }

  handOver(): Driver {
    return new PersonDriver(this.#match, this.game.tick ? 'aided' : 'unaided', this.isGliding);
  }
}
