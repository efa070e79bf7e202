/**
 * `invalid` is a wrong option, edit or argument. `mode` is a mode that failed in play, or that a
 * stored game needs and was not given. The others refuse a replay or snapshot: it is damaged, of an
 * unknown version, or past the limits.
 */
export type ErrorCode = 'invalid' | 'mode' | 'malformed' | 'version' | 'too-long';

/** The only error that the core throws on purpose. */
export class SnakeError extends Error {
  override readonly name = 'SnakeError';

  constructor(
    /** The kind of mistake. */
    readonly code: ErrorCode,
    /** The option, or the key of an edit or argument, that holds the mistake. */
    readonly field: string,
    message: string,
    options?: { cause: unknown },
  ) {
    super(message, options);
  }
}

/** Refuses the input at a path such as `foodKinds[1].grow`. */
export function refuse(path: string, problem: string): never {
  throw new SnakeError('invalid', path.replace(/[.[].*/, ''), `${path} ${problem}`);
}
