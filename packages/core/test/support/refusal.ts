import { SnakeError } from '@snake/core';

/** The `SnakeError` that a call throws. Any other outcome fails the test. */
export function refusal(call: () => unknown): SnakeError {
  try {
    call();
  } catch (error) {
    if (error instanceof SnakeError) return error;
    throw error;
  }
  throw new Error('The call was not refused');
}
