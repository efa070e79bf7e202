import type { GameEvent, GameView, Snapshot, Status } from '@snake/core';
import { firstPlayers, type BaseDriver } from './base.js';

/** The second argument of `attach`. */
export interface AttachOptions {
  /**
   * The snake that this page's player steers. A list seats several players, and `null` only watches.
   * @default 0
   */
  readonly you?: number | readonly number[] | null;
  /** A name for each snake, shown as text in the HUD and on the end screen. */
  readonly names?: readonly (string | undefined)[];
}

/** Checks the arguments of `attach`. The game may come from another copy of the core. */
export function checkAttachment(game: unknown, options: unknown = {}): void {
  const {
    snakes,
    food,
    cellAt,
    neighbor,
    snapshot,
    options: rules,
  } = Object(game) as Partial<GameView>;
  const isGame = [cellAt, neighbor, snapshot].every((member) => typeof member === 'function');
  if (!isGame || !snakes?.length || !food || !rules) {
    throw new TypeError('attach() takes a game, such as one from createGame() or restoreGame()');
  }
  if (typeof options !== 'object') throw new TypeError('attach() takes options such as { you: 1 }');
  const { you, names = [] } = (options ?? {}) as Record<keyof AttachOptions, unknown>;
  const players: unknown[] = firstPlayers(rules.players);
  if (![you ?? []].flat().every((player) => players.includes(player))) {
    throw new TypeError(
      `attach(): you must be a player below ${rules.players}, a list of them, or null`,
    );
  }
  if (!Array.isArray(names) || names.some((name) => typeof (name ?? '') !== 'string')) {
    throw new TypeError('attach(): names must be a list of texts');
  }
}

/** Checks the argument of `present`, which may have come over a network. */
export function checkEvents(events: unknown): void {
  const isEvent = (event: unknown) => {
    const { type, tick } = Object(event) as Partial<GameEvent>;
    return typeof type === 'string' && Number.isInteger(tick);
  };
  if (!Array.isArray(events) || !events.every(isEvent)) {
    throw new TypeError('present() takes a list of events, such as game.step() returns');
  }
}

/** A game that the page runs. The element only shows it, so time does no more than glide it. */
export class AttachedDriver implements BaseDriver {
  readonly kind = 'attached';
  seats: readonly number[] = [0];
  names?: readonly (string | undefined)[];
  progress = 1;
  /** What the page's listeners have been told of the game. */
  status: Status = 'ready';
  toldTick: number;
  isEndTold = false;

  constructor(public game: GameView) {
    this.toldTick = game.tick;
  }

  get people(): readonly number[] {
    return this.seats.length ? this.seats : firstPlayers(this.game.options.players);
  }

  get tickMs(): number {
    return this.game.tickMs;
  }

  snapshot(): Snapshot {
    return this.game.snapshot();
  }

  /** Takes a game, or another copy of it. With no options, those of the last game stay. */
  show(game: GameView, options?: AttachOptions): void {
    const last = this.game;
    this.game = game;
    if (game.seed === last.seed) this.toldTick = Math.min(this.toldTick, game.tick);
    else [this.toldTick, this.status, this.isEndTold] = [game.tick, 'ready', false];
    if (game.options.players === last.options.players && !options) return;
    const { you = 0, names } = options ?? {};
    this.seats = [you ?? []].flat();
    this.names = names && [...names];
  }

  advance(ms: number): undefined {
    this.progress = Math.min(1, this.progress + ms / this.tickMs);
  }
}
