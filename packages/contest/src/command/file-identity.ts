import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** The same for every path and link to one file. The file need not exist, but its folder must. */
export function identityOf(path: string): string {
  const found = statSync(path, { bigint: true, throwIfNoEntry: false });
  return found ? `${found.dev}:${found.ino}` : join(realpathSync(dirname(path)), basename(path));
}
