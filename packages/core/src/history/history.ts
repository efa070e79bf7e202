import type { Edit } from '../types/edit.js';
import type { GameOptions } from '../types/options.js';
import { oldestFirst, type Chain } from './chain.js';
import { writeNumbers } from './digits.js';

/** A game's inputs, kept as they are written in a replay. A turn takes about a byte. */
export interface History {
  pages: Chain<string>;
  /** The latest turns, up to `written`, as numbers that have yet to become a page. */
  readonly page: number[];
  written: number;
  /** `tick * players + player` of the last turn. */
  slot: number;
  /** Each is the JSON of one or more `[tick, edit]`. */
  edits: Chain<string>;
  /** The lowest replay version that can hold the game, so that older readers open all they can. */
  version: number;
}

const PAGE_SIZE = 120;
const EDITS_OF_VERSION_2 = ['set-tile', 'move-food', 'reverse', 'kill'];

export function createHistory({ modes, endWith }: GameOptions): History {
  const version = modes || Array.isArray(endWith) ? 2 : 1;
  return { pages: undefined, page: [], written: 0, slot: 0, edits: undefined, version };
}

export function copyHistory({ pages, page, written, slot, edits, version }: History): History {
  return { pages, page: page.slice(0, written), written, slot, edits, version };
}

/** Makes sure that a tick's turns stay on one page, so that `written` and `slot` can undo them. */
export function makeRoomForTurns(history: History, count: number): void {
  if (history.written + count >= PAGE_SIZE) turnPage(history);
}

export const recordTurn = (history: History, slot: number, isLeft: boolean): void => {
  history.page[history.written] = (slot - history.slot) * 2 + (isLeft ? 1 : 0);
  history.slot = slot;
  if (++history.written === PAGE_SIZE) turnPage(history);
};

function turnPage(history: History): void {
  history.pages = [writeNumbers(history.page, history.written), history.pages];
  history.written = 0;
}

export const turnsText = ({ pages, page, written }: History): string =>
  oldestFirst(pages).join('') + writeNumbers(page, written);

export function recordEdit(history: History, tick: number, edit: Edit): void {
  history.edits = [JSON.stringify([tick, edit]), history.edits];
  if (EDITS_OF_VERSION_2.includes(edit.type)) history.version = 2;
}
