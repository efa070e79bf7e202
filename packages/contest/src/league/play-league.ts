import { limits } from '../limits.js';
import { SandboxPool } from '../threads/pool.js';
import type { League, LeagueGame } from '../types/results.js';
import { createBreathing } from './breathing.js';
import { checkRequest, type LeagueOptions } from './check-request.js';
import { pairingsOf } from './pairings.js';
import { Queues } from './queues.js';
import { playGame, type Venue } from './referee.js';
import { Table } from './table.js';

/** While the referee plays a tick of one game, each thread has the bots of another to run. */
const GAMES_PER_THREAD = 1.5;

/**
 * Plays every pair of entrants on every seed, from both seats, and ranks them. A bot's mistake is
 * recorded, and the league goes on. Rejects with a `SnakeError` if the request is wrong or too large.
 */
export async function playLeague(request: LeagueOptions): Promise<League> {
  const { entrants, seeds, options, onProgress, signal } = checkRequest(request);
  const names = entrants.map(([name]) => name);
  const total = seeds.length * names.length * (names.length - 1);
  /** In the order of the pairings, with a gap for each game that is under way. */
  const played: (LeagueGame | undefined)[] = [];
  const table = new Table(names);

  // Its reason holds the error that stopped the league, or is `null` if there was none.
  const halt = new AbortController();
  const halted = new Promise((resolve) => halt.signal.addEventListener('abort', resolve));
  const stop = (): void => halt.abort(null);
  const fail = (error: unknown): void => halt.abort({ error });

  const breathe = createBreathing();
  const venue: Venue = {
    options,
    pool: new SandboxPool(fail),
    logLimit: Math.min(limits.gameLog, Math.floor(limits.leagueLog / total / 2)),
    async breathe() {
      await breathe();
      halt.signal.throwIfAborted();
    },
  };
  const pairings = pairingsOf(entrants, seeds);
  const queues = new Queues();
  let done = 0;

  async function playInTurn(): Promise<void> {
    for (const pairing of pairings) {
      const place = played.push(undefined) - 1;
      const rivals = pairing.rivals.map(([, entrant]) => entrant);
      const game = await queues.whenFree(rivals, () => playGame(pairing, venue));
      halt.signal.throwIfAborted();
      played[place] = game;
      table.add(game);
      done++;
      onProgress?.(done, total, game, () => table.rank());
    }
  }

  signal?.addEventListener('abort', stop);
  if (signal?.aborted) stop();
  else
    Promise.all(
      Array.from({ length: Math.ceil(venue.pool.size * GAMES_PER_THREAD) }, playInTurn),
    ).then(stop, fail);
  await halted;
  signal?.removeEventListener('abort', stop);
  venue.pool.stop();
  if (halt.signal.reason) throw (halt.signal.reason as { error: unknown }).error;
  const games = played.filter((game) => !!game);
  return { table: table.rank(), games, seeds, complete: done === total };
}
