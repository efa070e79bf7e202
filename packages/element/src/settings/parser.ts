/**
 * Reads an attribute's text, or throws an error that says what is allowed. For a property that was
 * given an object, the text is its JSON, and `given` the object.
 */
export type Parser<Value> = (text: string, given?: unknown) => Value;

export function expected(allowed: string): never {
  throw new Error(`expected ${allowed}`);
}

/** Evens out case, outer spaces and the full-width forms that an input method types. */
export const plain = (text: string): string => text.normalize('NFKC').trim().toLowerCase();
