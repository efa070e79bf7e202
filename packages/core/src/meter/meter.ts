import { SnakeError } from '../check/error.js';

/**
 * Counts the work of a game and its clones, so that a limit is the same on every machine. The rules
 * never see it: the counting is done by what they, the modes and the bots are built on.
 */
export class Meter {
  /** In units of one cell in a pass over the board: ten to twenty nanoseconds. */
  work = 0;
  /** Work beyond this throws, wherever it is being done. */
  limit = Infinity;

  spend(work: number): void {
    if ((this.work += work) > this.limit)
      throw new SnakeError('too-long', 'replay', 'The game takes too much work');
  }
}
