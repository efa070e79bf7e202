import { SnakeError, type ErrorCode } from '../check/error.js';

export function refuseReplay(code: ErrorCode, problem: string): never {
  throw new SnakeError(code, 'replay', `The replay ${problem}`);
}

/** Runs a step of opening a stored game, in which any mistake means that the game is damaged. */
export function orMalformed<T>(field: string, open: () => T): T {
  try {
    return open();
  } catch (error) {
    if (error instanceof SnakeError && error.code !== 'invalid') throw error;
    throw new SnakeError(
      'malformed',
      field,
      `The ${field} is damaged: ${(error as Error).message}`,
    );
  }
}
