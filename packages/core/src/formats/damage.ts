import { messageOf } from '../check/checks.js';
import { SnakeError, type ErrorCode } from '../check/error.js';

/** The versions of replays and snapshots that this release reads. */
export const VERSIONS = [1, 2, 3];

type Stored = 'replay' | 'snapshot';

function refuseStored(code: ErrorCode, what: Stored, problem: string): never {
  throw new SnakeError(code, what, `The ${what} ${problem}`);
}

export function refuseReplay(problem: string, code: ErrorCode = 'malformed'): never {
  refuseStored(code, 'replay', problem);
}

export function checkVersion(what: Stored, version: number): void {
  if (!VERSIONS.includes(version)) {
    refuseStored('version', what, `has version ${version}; this release reads 1 to 3`);
  }
}

/** Runs a step of opening a stored game, in which any mistake means that the game is damaged. */
export function orMalformed<T>(what: Stored, open: () => T): T {
  try {
    return open();
  } catch (error) {
    if (error instanceof SnakeError && error.code !== 'invalid') throw error;
    return refuseStored('malformed', what, `is damaged: ${messageOf(error)}`);
  }
}
