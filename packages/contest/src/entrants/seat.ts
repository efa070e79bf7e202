import type { GameView } from '@snake/core';
import type { Occasion, Profile } from '../battlesnake/state.js';
import type { Reply, Turns } from '../types/messages.js';
import type { LogLine } from '../types/results.js';

/** All that an entrant may know of the game that it sits down to. */
export interface Sitting extends Occasion {
  /** A live view, with a decoy for its seed. */
  readonly game: GameView;
  readonly player: number;
}

export interface SeatReply extends Reply {
  /** The milliseconds that a server took. */
  readonly latency?: number;
  readonly customizations?: Profile['customizations'];
}

/** An entrant in one game. After a problem that is not excused, only `leave` is called. */
export interface Seat {
  /** Both seats are greeted before either is started. */
  greet?(): Promise<SeatReply>;
  start?(): Promise<SeatReply>;
  /** `turns` are those that the players were given on the last tick. */
  move(turns: Turns): Promise<SeatReply>;
  end?(): Promise<unknown>;
  leave?(): Promise<readonly LogLine[]>;
}
