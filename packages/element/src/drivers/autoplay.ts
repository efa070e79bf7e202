import type { Match } from '../settings/rules.js';
import type { Driver } from './driver.js';
import { LocalGame } from './local-game.js';
import { PersonDriver } from './person.js';

/** A game in which bots steer every snake, until a person takes over. */
export class AutoplayDriver extends LocalGame implements Driver {
  readonly allows = { control: true, steering: false, newGame: true, record: false };
  readonly screen = 'invitation';

  constructor(match: Match) {
    super(match, 0);
  }

  isOnShow(): boolean {
    return true;
  }

  again(match: Match): Driver {
    return new AutoplayDriver(match);
  }

  handOver(): Driver {
    const { game, people, isGliding } = this;
    const match = { game, people: people.length };
    return new PersonDriver(match, game.tick ? 'aided' : 'unaided', isGliding);
  }
}
