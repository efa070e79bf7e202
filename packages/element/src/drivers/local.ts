import {
  restoreGame,
  viewOf,
  type Edit,
  type Game,
  type GameEvent,
  type GameView,
  type Snapshot,
  type Status,
} from '@snake/core';
import { knownModes } from '../modes/registry.js';
import type { Match, Settings } from '../settings/presets.js';
import { firstPlayers, TickedDriver, type BaseDriver, type Fairness, type Turn } from './base.js';
import { steerBots } from './bots.js';

/** What the element adds to a snapshot. */
interface Saved {
  readonly host?: {
    readonly unaided?: unknown;
    readonly people?: unknown;
    readonly stage?: string;
  } | null;
}

/** The element's own game. People play it, perhaps against bots; under autoplay, bots alone do. */
export class LocalDriver extends TickedDriver implements BaseDriver {
  readonly game: GameView;
  readonly seats: readonly number[];
  readonly people: readonly number[];
  readonly stage?: string;
  /** Whether it has set the best score. */
  isBest = false;
  readonly #live: Game;
  #fairness: Fairness;

  constructor(
    public kind: 'person' | 'autoplay',
    { game, people, isAided, stage }: Match,
  ) {
    super();
    this.#live = game;
    this.game = viewOf(game);
    this.seats = this.people = firstPlayers(people);
    this.stage = stage;
    this.#fairness = isAided ? 'aided' : 'unaided';
  }

  /** Brings back a saved game, paused. Throws if it is damaged. */
  static restore(snapshot: Snapshot | string, { rules, opponents }: Settings): LocalDriver {
    const game = restoreGame(snapshot, { modes: knownModes(rules?.modes) });
    game.pause();
    const { host } = (
      typeof snapshot === 'string' ? JSON.parse(snapshot.trim()) : snapshot
    ) as Saved;
    const { players } = game.options;
    // A save of the core's own does not say who its bots are.
    const people =
      [1, 2, 3, 4].find((count) => count === host?.people && count <= players) ??
      Math.max(1, players - opponents);
    const driver = new LocalDriver('person', { game, people, stage: host?.stage });
    driver.#fairness = host?.unaided === true ? 'restored' : 'aided';
    return driver;
  }

  get status(): Status {
    return this.game.status;
  }

  get fairness(): Fairness {
    return this.kind === 'autoplay' || this.game.edited ? 'aided' : this.#fairness;
  }

  /** Whether its score can be a best score. */
  get counts(): boolean {
    return this.people.length < 2 && this.fairness !== 'aided';
  }

  play(): void {
    this.#live.start();
    this.#live.resume();
  }

  override pause(): void {
    super.pause();
    this.#live.pause();
  }

  /** Queues a turn, and returns whether it was taken. Whoever turns takes over from autoplay. */
  turn({ direction, player }: Turn): boolean {
    const isTaken = this.#live.turn(direction, player);
    this.takeOver();
    return isTaken;
  }

  takeOver(): void {
    if (this.kind === 'person' || this.game.result) return;
    this.kind = 'person';
    if (this.game.tick) this.#fairness = 'aided';
  }

  edit(change: Edit): Edit | undefined {
    return this.#live.edit(change);
  }

  override step(settings: Settings): readonly GameEvent[] | undefined {
    this.#fairness = 'aided';
    return super.step(settings);
  }

  snapshot(): Snapshot {
    const host = {
      unaided: this.fairness !== 'aided',
      people: this.people.length,
      stage: this.stage,
    };
    return { ...this.game.snapshot(), host };
  }

  protected runClock(ms: number, { bot }: Settings): readonly GameEvent[] {
    const firstBot = this.kind === 'person' ? this.people.length : 0;
    const beforeTick = () => steerBots(this.#live, firstBot, bot);
    return this.#live.advance(ms, { maxTicks: 1, beforeTick });
  }
}
