import type { Edit } from '../types/edit.js';
import type { GameOptions } from '../types/options.js';
import { writeNumber } from './digits.js';

/** A game's inputs, kept as they are written in a replay. Clones share the texts, however long. */
export class History {
  turnsText = '';
  /**
   * The latest turns, as character codes up to `written`. Added to the text a page at a time, each
   * takes about a byte.
   */
  page: number[] = [];
  written = 0;
  /** `tick * players + player` of the last turn. */
  slot = 0;
  /** The JSON of each `[tick, edit]`, with a comma before each. */
  edits = '';
  /** The lowest replay version that can hold the game, so that older readers open all they can. */
  version = 1;
}

/** A history as it is read from a replay. */
export type WrittenHistory = Omit<History, 'page' | 'written'>;

const PAGE_SIZE = 120;
const EDITS_OF_VERSION_2 = ['set-tile', 'move-food', 'reverse', 'kill'];
const EDITS_OF_VERSION_3 = ['place-snake', 'end'];

export function createHistory({
  modes,
  endWith,
  lives,
  maxMs,
  headOn,
  legend,
}: GameOptions): History {
  const history = new History();
  if (modes || Array.isArray(endWith)) history.version = 2;
  if (lives || maxMs || headOn || legend) history.version = 3;
  return history;
}

export const copyHistory = (history: History): History =>
  Object.assign(new History(), history, { page: history.page.slice() });

export const writeTurns = ({ turnsText, page, written }: History): string =>
  turnsText + String.fromCharCode(...page.slice(0, written));

export const recordTurn = (history: History, slot: number, isLeft: boolean): void => {
  const turn = (slot - history.slot) * 2 + (isLeft ? 1 : 0);
  history.slot = slot;
  history.written = writeNumber(history.page, history.written, turn);
  if (history.written < PAGE_SIZE) return;
  history.turnsText = writeTurns(history);
  // A copy, so that the backup of a tick can share the page.
  history.page = history.page.slice();
  history.written = 0;
};

export function recordEdit(history: History, tick: number, edit: Edit): void {
  history.edits += `,${JSON.stringify([tick, edit])}`;
  if (EDITS_OF_VERSION_2.includes(edit.type)) history.version = Math.max(2, history.version);
  if (EDITS_OF_VERSION_3.includes(edit.type)) history.version = 3;
}
