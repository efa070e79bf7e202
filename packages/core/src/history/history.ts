import type { Edit } from '../types/edit.js';
import type { GameOptions } from '../types/options.js';
import { addNumber } from './digits.js';

/** A game's inputs, kept as they are written in a replay. Clones share the texts, however long. */
export class History {
  turnsText = '';
  /** The latest turns, as character codes. Added to the text a page at a time, each takes about a byte. */
  page: number[] = [];
  /** `tick * players + player` of the last turn. */
  slot = 0;
  /** The JSON of each `[tick, edit]`, with a comma before each. */
  edits = '';
  /** The lowest replay version that can hold the game, so that older readers open all they can. */
  version = 1;
}

const PAGE_SIZE = 120;
const EDITS_OF_VERSION_2 = ['set-tile', 'move-food', 'reverse', 'kill'];

export function createHistory({ modes, endWith }: GameOptions): History {
  const history = new History();
  if (modes || Array.isArray(endWith)) history.version = 2;
  return history;
}

export const copyHistory = (history: History): History =>
  Object.assign(new History(), history, { page: history.page.slice() });

export const writeTurns = ({ turnsText, page }: History): string =>
  turnsText + String.fromCharCode(...page);

export const recordTurn = (history: History, slot: number, isLeft: boolean): void => {
  addNumber(history.page, (slot - history.slot) * 2 + (isLeft ? 1 : 0));
  history.slot = slot;
  if (history.page.length < PAGE_SIZE) return;
  history.turnsText = writeTurns(history);
  history.page = [];
};

export function recordEdit(history: History, tick: number, edit: Edit): void {
  history.edits += `,${JSON.stringify([tick, edit])}`;
  if (EDITS_OF_VERSION_2.includes(edit.type)) history.version = 2;
}
