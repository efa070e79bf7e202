import {
  codeBot,
  playLeague,
  type Entrant,
  type LeagueFault,
  type LeagueGame,
} from '@snake/contest';
import type { Rival } from '../rivals.js';

/** Always the same boards, so that a change in the results comes from a change in the bot. */
const SEEDS = ['ladder-1', 'ladder-2', 'ladder-3', 'ladder-4', 'ladder-5'];
const YOU = 'You';

export const GAMES = SEEDS.length * 2;
export const WINS_NEEDED = GAMES / 2 + 1;

export type Outcome = 'won' | 'lost' | 'draw';

export const seatIn = ({ names }: LeagueGame): number => names.indexOf(YOU);

export const faultIn = (game: LeagueGame): LeagueFault | undefined =>
  game.faults.find(({ player }) => player === seatIn(game));

export function outcomeOf(game: LeagueGame): Outcome {
  if (game.winner === null) return 'draw';
  return game.winner === seatIn(game) ? 'won' : 'lost';
}

/** A pupil's bot against one rival, on each board from both seats. */
export class Match {
  /** In their fixed order, with a gap for each that is not played. */
  readonly games = Array.from<LeagueGame | undefined>({ length: GAMES });
  readonly #abort = new AbortController();

  constructor(
    readonly source: string,
    readonly rival: Rival,
  ) {}

  get isOver(): boolean {
    return this.#abort.signal.aborted;
  }

  get isComplete(): boolean {
    return this.games.every(Boolean);
  }

  get hasMistake(): boolean {
    return this.games.some((game) => game && faultIn(game));
  }

  get wins(): number {
    return this.games.filter((game) => game && outcomeOf(game) === 'won').length;
  }

  get isWon(): boolean {
    return this.isComplete && !this.hasMistake && this.wins >= WINS_NEEDED;
  }

  /** The game with the most to teach: the first loss, or else the first draw. */
  get setback(): LeagueGame | undefined {
    const first = (outcome: Outcome) =>
      this.games.find((game) => game && outcomeOf(game) === outcome);
    return first('lost') ?? first('draw');
  }

  async play(onGame: (game: LeagueGame) => void): Promise<void> {
    try {
      await playLeague({
        entrants: new Map<string, Entrant>([
          [YOU, codeBot(this.source)],
          [this.rival.name, this.rival.bot],
        ]),
        seeds: SEEDS,
        signal: this.#abort.signal,
        onProgress: (_done, _total, game) => {
          this.games[SEEDS.indexOf(game.seed) * 2 + seatIn(game)] = game;
          onGame(game);
        },
      });
    } finally {
      this.stop();
    }
  }

  stop(): void {
    this.#abort.abort();
  }
}
