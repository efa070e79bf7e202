import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { identityOf } from './file-identity.js';

/** A bot may be at stake that is no entrant: in `--out bots/*.js`, the option takes the first. */
const NAME_OF_A_BOT = /\.[cm]?js(\.txt)?$/i;

function checkWritable(path: string, bots: ReadonlySet<string>): void {
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (!path || found?.isDirectory()) throw new Error('it is a folder');
    accessSync(found ? path : dirname(path), constants.W_OK);
    if (bots.has(identityOf(path))) throw new Error('it is one of the bots');
    if (NAME_OF_A_BOT.test(path)) throw new Error('it is named like a bot');
  } catch (cause) {
    throw new Error(`Cannot write to ${path}: ${(cause as Error).message}`, { cause });
  }
}

/** Throws if a result could not be saved, or would replace a bot or the other result. */
export function checkOutputs(outputs: readonly string[], botFiles: readonly string[]): void {
  const bots = new Set(botFiles.map(identityOf));
  for (const path of outputs) checkWritable(path, bots);
  if (new Set(outputs.map(identityOf)).size < outputs.length) {
    throw new Error('The page and the CSV would be one file. Give --out and --csv different names');
  }
}
