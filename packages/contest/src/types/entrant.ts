import type { Direction, GameView } from '@snake/core';

/** A bot of the caller's own. It is trusted, and may take its time. */
export type OwnBot = (
  game: GameView,
  player: number,
) => Direction | undefined | PromiseLike<Direction | undefined>;

/** What `codeBot` returns. */
export interface CodeBot {
  readonly kind: 'code';
  readonly source: string;
  readonly file: string | undefined;
}

/** What `serverBot` returns. */
export interface ServerBot {
  readonly kind: 'server';
  readonly url: string;
}

/** Anything that can play in a league. */
export type Entrant = OwnBot | CodeBot | ServerBot;
