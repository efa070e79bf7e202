import { toCell, toSpot, type Board, type Spot } from '../../board/board.js';
import { EMPTY, FOOD, type Content } from '../../board/content.js';
import type { Heading } from '../../board/heading.js';
import { PER_READ } from '../../meter/prices.js';
import { CELLS_AHEAD, type Berth } from '../state/rules.js';
import { toLink } from '../state/snake.js';

/** Whether a snake may use a spot, which may hold what is `allowed`. No spot of the margin passes. */
export type ClearTest = (spot: Spot, allowed: Content) => boolean;

/**
 * The berth whose head is nearest to `origin`, of those that cross no edge or portal. Ties go by
 * reading order, and then clockwise from the `usual` heading.
 */
export function nearestBerth(
  board: Board,
  origin: Spot,
  usual: Heading,
  length: number,
  isClear: ClearTest,
): Berth | undefined {
  // Each stretch that is too short is measured once, so a long snake costs no more than a short one.
  let isCramped: Uint8Array | undefined;

  function berthAt(head: Spot, heading: Heading): Berth | undefined {
    const stride = board.strides[heading] as number;
    for (let i = 0; i <= CELLS_AHEAD; i++) if (!isClear(head + i * stride, FOOD)) return undefined;
    if (isCramped?.[toLink(head, heading)]) return undefined;
    let room = 0;
    while (room < length && isClear(head - room * stride, EMPTY)) room++;
    const spotAt = (i: number): Spot => head + (i + 1 - room) * stride;
    if (room === length)
      return { line: Array.from({ length: length + CELLS_AHEAD }, (_, i) => spotAt(i)), heading };
    isCramped ??= new Uint8Array(board.cells.length * 4);
    for (let i = 0; i < length - 1 && isClear(spotAt(i), EMPTY); i++)
      isCramped[toLink(spotAt(i), heading)] = 1;
    return undefined;
  }

  const { x, y } = toCell(board, origin);
  for (let distance = 0; distance < board.cols + board.rows; distance++) {
    for (let row = Math.max(0, y - distance); row < board.rows && row <= y + distance; row++) {
      const across = distance - Math.abs(row - y);
      board.meter.spend(PER_READ);
      // Four headings to the left of the origin, and then four to its right.
      for (let i = 0; i < 8; i++) {
        const head = toSpot(board, i < 4 ? x - across : x + across, row);
        const berth = head && berthAt(head, (usual + i) & 3);
        if (berth) return berth;
      }
    }
  }
  return undefined;
}
