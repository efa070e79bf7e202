/**
 * `invalid` is a wrong option, edit or argument. The others refuse a replay or snapshot: it is
 * damaged, of an unknown version, or past the limits.
 */
export type ErrorCode = 'invalid' | 'malformed' | 'version' | 'too-long';

/** The only error that the core throws on purpose. */
export class SnakeError extends Error {
  override readonly name = 'SnakeError';

  constructor(
    /** The kind of mistake. */
    readonly code: ErrorCode,
    /** The option, or the key of an edit or argument, that holds the mistake. */
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

/** Refuses the input at a path such as `foodKinds[1].grow`. */
export function refuse(path: string, problem: string): never {
  throw new SnakeError('invalid', path.replace(/[.[].*/, ''), `${path} ${problem}`);
}
