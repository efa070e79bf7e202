import type { Reason } from '@snake/core';

/** What went wrong with a bot. */
export interface Problem {
  /** The cause, in words. */
  readonly message: string;
  /** A `codeBot`'s file, which is its entrant's name unless it was given one. */
  readonly file?: string;
  /** The line in that file, from 1. */
  readonly line?: number;
}

/** The mistake by which a bot forfeited a game, or else its first in that game. */
export interface LeagueFault extends Problem {
  /** The bot's seat, 0 or 1. */
  readonly player: number;
  /** `game.tick` when the bot was asked. */
  readonly tick: number;
  /** Whether it gave up the game. A Battlesnake's late or wrong answer costs it only that move. */
  readonly forfeits: boolean;
}

/** One call of `console.log` by a `codeBot`. */
export interface LogLine {
  /** The bot's seat, 0 or 1. */
  readonly player: number;
  /** `game.tick` when the bot was asked. */
  readonly tick: number;
  /** What it wrote. */
  readonly text: string;
}

/** One game of a league. */
export interface LeagueGame {
  /** The entrants in seats 0 and 1. */
  readonly names: readonly [string, string];
  /** The real seed, which neither of them was shown. */
  readonly seed: string;
  /** The winner's seat, or `null` for a draw or if both forfeit. */
  readonly winner: number | null;
  /** Why the game ended, or `'forfeit'` if a fault decided it. */
  readonly reason: Reason;
  /** Its length. */
  readonly ticks: number;
  /** It verifies against the league's options with `seed` and `players: 2`. */
  readonly replay: string;
  /** At most one for each seat. */
  readonly faults: readonly LeagueFault[];
  /** What its code bots logged, by tick. Past the limit, a bot's oldest lines go. */
  readonly logs: readonly LogLine[];
}

/** One row of the table. */
export interface Standing {
  /** The entrant's name. */
  readonly name: string;
  /** The games that it won. */
  readonly wins: number;
  /** The games that nobody won or forfeited. */
  readonly draws: number;
  /** The games that its rival won, or that both forfeited. */
  readonly losses: number;
  /** The games in which it made a mistake. */
  readonly faults: number;
  /** Its share of the points, 0 to 100, where a draw is half a win. */
  readonly rating: number;
  /** On other seeds, its rating would tend to a value within this much, 19 times in 20. */
  readonly margin: number;
  /** The entrants from which these games cannot tell it apart, best first. */
  readonly tiedWith: readonly string[];
}

/** What `playLeague` found. */
export interface League {
  /** A row for each entrant, best first. */
  readonly table: readonly Standing[];
  /** The games that were finished, seed by seed, in an order that does not depend on timing. */
  readonly games: readonly LeagueGame[];
  /** The seeds. Pass them as `seeds` to play on the same boards again. */
  readonly seeds: readonly string[];
  /** False if `signal` stopped the league before its last game. */
  readonly complete: boolean;
}
