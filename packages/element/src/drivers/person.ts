import { restoreGame, type GameEvent, type Snapshot } from '@snake/core';
import { knownModes } from '../modes/registry.js';
import type { Match, Settings } from '../settings/presets.js';
import { screenOf, type Driver, type Screen } from './driver.js';
import { LocalGame } from './local-game.js';

/** What the element adds to a snapshot. */
interface Saved {
  readonly host?: { readonly unaided?: unknown } | null;
}

/** A game that people play, perhaps against bots. */
export class PersonDriver extends LocalGame implements Driver {
  readonly allows = {
    control: true,
    steering: true,
    newGame: true,
    record: this.people.length < 2,
  };
  #origin: Driver['fairness'] | 'aided';

  constructor(match: Match, origin: Driver['fairness'] | 'aided' = 'unaided', isGliding = false) {
    super(match, match.people);
    this.#origin = match.isAided ? 'aided' : origin;
    this.isGliding = isGliding;
  }

  /** Brings back a saved game, paused. Throws if it is damaged. */
  static restore(snapshot: Snapshot | string, settings: Settings): PersonDriver {
    const game = restoreGame(snapshot, { modes: knownModes(settings.rules?.modes) });
    game.pause();
    const { host } = (
      typeof snapshot === 'string' ? JSON.parse(snapshot.trim()) : snapshot
    ) as Saved;
    const people = Math.max(1, game.options.players - settings.opponents);
    return new PersonDriver({ game, people }, host?.unaided === true ? 'restored' : 'aided');
  }

  get screen(): Screen | undefined {
    return screenOf(this.game);
  }

  get fairness(): Driver['fairness'] {
    return this.#origin === 'aided' || this.game.edited ? undefined : this.#origin;
  }

  isOnShow(): boolean {
    return false;
  }

  override snapshot(): Snapshot {
    return { ...super.snapshot(), ...(this.fairness && { host: { unaided: true } }) };
  }

  override step(settings: Settings): readonly GameEvent[] | undefined {
    this.#origin = 'aided';
    return super.step(settings);
  }

  again(match: Match): Driver {
    return new PersonDriver(match);
  }
}
