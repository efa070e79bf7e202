/** Sets up a call at the usual size, where `scale` is 1, or at ten times it. */
export type Case = (scale: number) => () => unknown;

/** A call, with how much larger its job is at ten times the size. */
export type Row = [name: string, job: number, Case];

/** About 1,000 cells, or 10,000. */
export const sideAt = (scale: number): number => (scale === 1 ? 32 : 100);

export function on<T>(
  make: (scale: number) => T,
  call: (subject: T, scale: number) => unknown,
): Case {
  return (scale) => {
    const subject = make(scale);
    return () => call(subject, scale);
  };
}

/** A square map, with a sign for each cell. */
export function mapOf(
  scale: number,
  signAt: (x: number, y: number, side: number) => string,
): string {
  const side = sideAt(scale);
  const row = (y: number): string =>
    Array.from({ length: side }, (_, x) => signAt(x, y, side)).join('');
  return Array.from({ length: side }, (_, y) => row(y)).join('\n');
}
