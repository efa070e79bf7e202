/**
 * Counts the work that a game and its clones have done, so that a stored game can be opened within a
 * budget that is the same on every machine. The rules never see it: the passes over cells, bodies and
 * food that they are built on do the counting.
 */
export class Meter {
  /** In units of about one cell visited. */
  work = 0;

  spend(work: number): void {
    this.work += work;
  }
}

/** A step of the search for pockets. */
export const PER_SEARCH_STEP = 16;
/** Opening a random stream, and placing one thing by it. */
export const PER_STREAM = 4;
export const PER_PLACING = 12;
/** What an edit of a replay costs besides its effect. */
export const PER_EDIT = 200;
/** What a mode's hooks are taken to cost on a tick. */
export const PER_MODE = 100;
