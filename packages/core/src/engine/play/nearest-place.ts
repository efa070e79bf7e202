import { toCell, toSpot, type Board, type Spot } from '../../board/board.js';
import { FOOD, type Content } from '../../board/content.js';
import type { Heading } from '../../board/heading.js';
import { CELLS_AHEAD } from '../state/rules.js';
import { headingOf, spotOf, toLink, type Link } from '../state/snake.js';

/** Whether a snake may use a spot, which may hold what is `allowed`. No spot of the margin passes. */
export type ClearTest = (spot: Spot, allowed?: Content) => boolean;

/**
 * The head nearest to `origin` that has a straight body behind it and clear cells ahead, with no edge
 * or portal between them. Ties go by reading order, and then clockwise from the origin's heading.
 */
export function nearestPlace(
  board: Board,
  origin: Link,
  length: number,
  isClear: ClearTest,
): Link | undefined {
  // Each stretch that is too short is measured once, so a long snake costs no more than a short one.
  const isCramped = new Uint8Array(board.cells.length * 4);

  function fits(head: Spot, heading: Heading): boolean {
    const stride = board.strides[heading] as number;
    for (let i = 0; i <= CELLS_AHEAD; i++) if (!isClear(head + i * stride, FOOD)) return false;
    if (isCramped[toLink(head, heading)]) return false;
    let room = 0;
    while (room < length && isClear(head - room * stride)) room++;
    if (room === length) return true;
    for (let i = 1 - room; i < length - room && isClear(head + i * stride); i++)
      isCramped[toLink(head + i * stride, heading)] = 1;
    return false;
  }

  const { x, y } = toCell(board, spotOf(origin));
  for (let distance = 0; distance < board.cols + board.rows; distance++) {
    board.meter.spend(board.rows);
    for (let row = 0; row < board.rows; row++) {
      const across = distance - Math.abs(row - y);
      // Four headings to the left of the origin, and then four to its right.
      for (let i = 0; across >= 0 && i < 8; i++) {
        const head = toSpot(board, i < 4 ? x - across : x + across, row);
        const heading = (headingOf(origin) + i) & 3;
        if (head && fits(head, heading)) return toLink(head, heading);
      }
    }
  }
  return undefined;
}
