/** What a league may hold and a `codeBot` may use. */
export interface Limits {
  /** The entrants in a league. */
  readonly entrants: number;
  /** The characters in a name. */
  readonly name: number;
  /** The games in a league. */
  readonly games: number;
  /** The ticks in a game. */
  readonly ticks: number;
  /** The cells of the board. */
  readonly cells: number;
  /** The characters in a `codeBot`'s source. */
  readonly source: number;
  /** The steps that a `codeBot` may take to load, and for each move. */
  readonly steps: number;
  /** The bytes of a `codeBot`'s sandbox, of which the sandbox itself takes about a quarter. */
  readonly memory: number;
  /** The characters of one bot's log in one game. */
  readonly gameLog: number;
  /** The characters of all the logs in a league, shared evenly. */
  readonly leagueLog: number;
  /** The milliseconds that a server has for an answer. */
  readonly timeout: number;
  /** The bytes in a server's answer. */
  readonly answer: number;
}

/** The most that a league may hold and a bot may use. */
export const limits: Limits = Object.freeze({
  entrants: 100,
  name: 100,
  games: 100_000,
  ticks: 10_000,
  cells: 10_000,
  source: 200_000,
  steps: 50_000_000,
  memory: 32 * 2 ** 20,
  gameLog: 100_000,
  leagueLog: 4_000_000,
  timeout: 500,
  answer: 65_536,
});
