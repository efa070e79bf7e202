import { leagues, tidyName } from '../shared/contract.js';
import { sendRun } from './api.js';
import type { Message } from './messages.js';
import { forget, type Unsaved } from './unsaved.js';

/** What came of one game. It has the `id` of its row if it was stored. */
export interface Outcome extends Message {
  readonly id?: number;
}

/** Keeps a name's direction from spreading to the sentence around it. */
const isolated = (name: string) => `\u2068${name}\u2069`;

/** Sends one game, and says what the server did with it in words that name that game. */
export async function save(typedName: string, run: Unsaved): Promise<Outcome> {
  try {
    const { id, name, league, score, rank } = await sendRun(typedName, run);
    forget(run);
    // An earlier try got through, though its answer did not.
    const saved = name === tidyName(typedName) ? 'Saved' : `Already saved as ${isolated(name)}`;
    const place = `number ${rank} in ${leagues[league].label}`;
    return { id, text: `${saved}. Your score of ${score} is ${place}.` };
  } catch (error) {
    const game = `Your score of ${run.score} in ${leagues[run.league].label}`;
    return { isProblem: true, text: `${game}: ${(error as Error).message}` };
  }
}
