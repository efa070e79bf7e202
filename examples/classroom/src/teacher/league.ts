import { playLeague, type LeagueFault, type LeagueGame, type Standing } from '@snake/contest';
import { messageOf } from '../wording.js';
import type { Entry } from './roster.js';

/** Ranking takes longer the more games there are, so it is not done after each. */
const REPORT_EVERY_MS = 400;
/** In a very long league, reports grow rarer, so that they never take more of the time than this. */
const REPORTS_SHARE = 0.05;

/** A mistake that a bot has made on one line, with the first game in which it did. */
export interface Mistake {
  readonly fault: LeagueFault;
  readonly game: LeagueGame;
  games: number;
}

export type Progress = 'playing' | 'finished' | 'stopped' | { readonly error: string };

export const gamesFor = (bots: number, boards: number): number => bots * (bots - 1) * boards;

/** One league, from its first game on. */
export class League {
  readonly names: readonly string[];
  readonly total: number;
  readonly #abort = new AbortController();
  readonly #mistakes = new Map<string, Map<number | undefined, Mistake>>();
  readonly #games: LeagueGame[] = [];
  #table: readonly Standing[] = [];
  #progress: Progress = 'playing';

  constructor(
    readonly entries: readonly Entry[],
    boards: number,
    onChange: () => void,
  ) {
    this.names = entries.map(({ name }) => name);
    this.total = gamesFor(entries.length, boards);
    void this.#play(boards, onChange);
  }

  get progress(): Progress {
    return this.#progress;
  }

  /** In the order in which they ended, so that a list of them holds still. */
  get games(): readonly LeagueGame[] {
    return this.#games;
  }

  get table(): readonly Standing[] {
    return this.#table;
  }

  /** The commonest first. */
  mistakesOf(name: string): Mistake[] {
    return [...(this.#mistakes.get(name)?.values() ?? [])].sort((a, b) => b.games - a.games);
  }

  stop(): void {
    this.#abort.abort();
  }

  async #play(boards: number, onChange: () => void): Promise<void> {
    let rank = (): readonly Standing[] => [];
    const report = () => {
      this.#table = rank();
      onChange();
    };
    let timer = setTimeout(function reportAgain() {
      const began = performance.now();
      report();
      const cost = performance.now() - began;
      timer = setTimeout(reportAgain, Math.max(REPORT_EVERY_MS, cost / REPORTS_SHARE));
    });
    try {
      const { complete } = await playLeague({
        entrants: new Map(this.entries.map(({ name, entrant }) => [name, entrant])),
        seeds: boards,
        signal: this.#abort.signal,
        onProgress: (_done, _total, game, table) => {
          rank = table;
          this.#record(game);
        },
      });
      this.#progress = complete ? 'finished' : 'stopped';
    } catch (error) {
      this.#progress = { error: messageOf(error) };
    }
    clearTimeout(timer);
    report();
  }

  #record(game: LeagueGame): void {
    this.#games.push(game);
    for (const fault of game.faults) {
      const name = game.names[fault.player] ?? '';
      const byLine = this.#mistakes.get(name) ?? new Map<number | undefined, Mistake>();
      const mistake = byLine.get(fault.line) ?? { fault, game, games: 0 };
      mistake.games++;
      this.#mistakes.set(name, byLine.set(fault.line, mistake));
    }
  }
}
