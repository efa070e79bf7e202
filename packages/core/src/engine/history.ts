import { writeNumbers } from '../stored/digits.js';
import type { Edit } from '../types/edit.js';

/** A list that only grows, newest first. Clones share it, however long it is. */
type Chain<T> = readonly [item: T, earlier: Chain<T>] | undefined;

export type TimedEdit = readonly [tick: number, edit: Edit];

/** A game's inputs. Turns are kept as they are written in a replay: about a byte each. */
export interface History {
  pages: Chain<string>;
  /** The latest turns, up to `written`, as numbers that have yet to become a page. */
  readonly page: number[];
  written: number;
  /** `tick * players + player` of the last turn. */
  slot: number;
  edits: Chain<TimedEdit>;
  editCount: number;
}

const PAGE_SIZE = 120;

export function copyHistory({ pages, page, written, slot, edits, editCount }: History): History {
  return { pages, page: page.slice(0, written), written, slot, edits, editCount };
}

export function recordTurn(history: History, slot: number, left: number): void {
  history.page[history.written] = (slot - history.slot) * 2 + left;
  history.slot = slot;
  if (++history.written === PAGE_SIZE) turnPage(history);
}

function turnPage(history: History): void {
  history.pages = [writeNumbers(history.page), history.pages];
  history.written = 0;
}

export const turnsText = ({ pages, page, written }: History): string =>
  oldestFirst(pages).join('') + writeNumbers(page, written);

export function recordEdit(history: History, tick: number, edit: Edit): void {
  history.edits = [[tick, edit], history.edits];
  history.editCount++;
}

export function oldestFirst<T>(chain: Chain<T>): T[] {
  const items = [];
  for (; chain; chain = chain[1]) items.push(chain[0]);
  return items.reverse();
}
