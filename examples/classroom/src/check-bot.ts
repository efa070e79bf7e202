import { checkSource, type Problem } from '@snake/contest';
import { messageOf } from './wording.js';

/** What keeps a bot from its first move, be it the code, its size or a sandbox that will not start. */
export const checkBot = (source: string): Promise<Problem | undefined> =>
  checkSource(source).catch((error: unknown) => ({ message: messageOf(error) }));
