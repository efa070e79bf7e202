import type { Edit } from '../types/edit.js';
import type { GameOptions } from '../types/options.js';
import { writeNumber } from './digits.js';

/** A game's inputs, kept as they are written in a replay. Clones share the texts, however long. */
export class History {
  turnsText = '';
  /** The latest turns. Added to the text a page at a time, each takes about a byte. */
  page = '';
  /** `tick * players + player` of the last turn. */
  slot = 0;
  /** The JSON of each `[tick, edit]`, with a comma before each. */
  edits = '';
  /** The lowest replay version that can hold the game, so that older readers open all they can. */
  version = 1;
}

/** A history as it is read from a replay. */
export type WrittenHistory = Omit<History, 'page'>;

const PAGE_SIZE = 120;
/** The replay version that brought each of the later edits. */
const VERSIONS_OF_EDITS: Partial<Record<Edit['type'], number>> = {
  'move-food': 2,
  'set-tile': 2,
  reverse: 2,
  kill: 2,
  'place-snake': 3,
  end: 3,
};

/** The lowest replay version that can hold some options. */
export function versionOf({ modes, endWith, lives, maxMs, headOn, legend }: GameOptions): number {
  if (lives || maxMs || headOn || legend) return 3;
  return modes || Array.isArray(endWith) ? 2 : 1;
}

export const copyHistory = (history: History): History => Object.assign(new History(), history);

export const recordTurn = (history: History, slot: number, isLeft: boolean): void => {
  history.page += writeNumber((slot - history.slot) * 2 + (isLeft ? 1 : 0));
  history.slot = slot;
  if (history.page.length < PAGE_SIZE) return;
  // There is no space to trim, but looking for it joins the page's pieces into one.
  history.turnsText += history.page.trim();
  history.page = '';
};

export function recordEdit(history: History, tick: number, edit: Edit): void {
  history.edits += `,${JSON.stringify([tick, edit])}`;
  history.version = Math.max(history.version, VERSIONS_OF_EDITS[edit.type] ?? 1);
}
