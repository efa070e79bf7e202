import { randomUUID } from 'node:crypto';
import Database from 'libsql';
import type { Entry, League, Placing, Run } from '../shared/contract.js';

const SEED_LIFE_MS = 24 * 60 * 60 * 1000;
/** How long to wait while another connection, such as a backup's, is writing. */
const LOCK_WAIT_MS = 2000;

const schema = `
  PRAGMA busy_timeout = ${LOCK_WAIT_MS};
  PRAGMA journal_mode = WAL;
  CREATE TABLE IF NOT EXISTS seeds (seed TEXT PRIMARY KEY, issuedAt INTEGER NOT NULL) STRICT;
  CREATE INDEX IF NOT EXISTS seedsByAge ON seeds (issuedAt);
  CREATE TABLE IF NOT EXISTS scores (
    id INTEGER PRIMARY KEY,
    seed TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    elapsedMs INTEGER NOT NULL,
    replay TEXT NOT NULL
  ) STRICT;
`;

/** Runs once on each file, so that one from before the leagues keeps its scores. */
const addLeagues = `
  ALTER TABLE scores ADD league TEXT NOT NULL DEFAULT 'classic';
  DROP INDEX IF EXISTS scoresByRank;
  CREATE INDEX scoresByRank ON scores (league, score DESC, elapsedMs);
`;

/** The open seeds and the scores, in one SQLite file. */
export class Store {
  readonly #db: Database.Database;

  constructor(file: string) {
    this.#db = new Database(file);
    this.#db.exec(schema);
    this.#write(() => {
      const query = "SELECT 1 FROM pragma_table_info('scores') WHERE name = 'league'";
      if (!this.#db.prepare(query).all().length) this.#db.exec(addLeagues);
    });
  }

  issueSeed(): string {
    const [seed, now] = [randomUUID(), Date.now()];
    this.#write(() => {
      this.#db.prepare('DELETE FROM seeds WHERE issuedAt < ?').run(now - SEED_LIFE_MS);
      this.#db.prepare('INSERT INTO seeds VALUES (?, ?)').run(seed, now);
    });
    return seed;
  }

  /** The time since a seed was issued, or `undefined` if it is unknown, used or too old. */
  ageOf(seed: string): number | undefined {
    const row = this.#db.prepare('SELECT issuedAt FROM seeds WHERE seed = ?').get(seed);
    const age = row ? Date.now() - (row as { issuedAt: number }).issuedAt : Infinity;
    return age > SEED_LIFE_MS ? undefined : age;
  }

  /** Stores a score and uses up its seed. */
  add({ league, seed, name, score, elapsedMs, replay }: Run & Omit<Entry, 'id'>): Placing {
    this.#write(() => {
      this.#db.prepare('DELETE FROM seeds WHERE seed = ?').run(seed);
      this.#db
        .prepare('INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?)')
        .run(seed, name, score, elapsedMs, replay, league);
    });
    return this.placingOf({ league, seed, replay }) as Placing;
  }

  /** Where a stored run stands in its league. A tie goes to the quicker game, then the earlier one. */
  placingOf({ seed, replay }: Run): Placing | undefined {
    const query = `
      SELECT id, name, league, score, (
        SELECT count(*) FROM scores WHERE league = own.league AND (
          score > own.score OR score = own.score AND (elapsedMs, id) <= (own.elapsedMs, own.id)
        )
      ) rank
      FROM scores own WHERE seed = ? AND replay = ?`;
    return this.#db.prepare(query).all(seed, replay)[0] as Placing | undefined;
  }

  topTen(league: League): Entry[] {
    const query = `
      SELECT id, name, score, elapsedMs FROM scores WHERE league = ?
      ORDER BY score DESC, elapsedMs, id LIMIT 10`;
    return this.#db.prepare(query).all(league) as Entry[];
  }

  replayOf(id: number): string | undefined {
    const row = this.#db.prepare('SELECT replay FROM scores WHERE id = ?').get(id);
    return (row as Pick<Run, 'replay'> | undefined)?.replay;
  }

  close(): void {
    this.#db.close();
  }

  /** Takes the lock first: a statement that fails on it stays open, and blocks every later commit. */
  #write(change: () => void): void {
    this.#db.transaction(change).immediate();
  }
}
