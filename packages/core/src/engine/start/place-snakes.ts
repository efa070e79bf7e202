import {
  contentAt,
  findSpots,
  landing,
  rewriteAll,
  spotAt,
  toCell,
  type Board,
  type Spot,
} from '../../board/board.js';
import { BODIES, SEALED, WALL } from '../../board/content.js';
import { opposite, toDirection, toHeading, type Heading } from '../../board/heading.js';
import { sealAll, unseal } from '../../board/reach.js';
import { refuse } from '../../check/error.js';
import type { Draft } from '../../options/draft.js';
import type { ParsedMap } from '../../options/map.js';
import { isMirrored } from '../../options/modes.js';
import { defaults } from '../../options/schema.js';
import { defaultStarts, startsBesideTwins } from '../../options/starts.js';
import type { Segment } from '../../types/geometry.js';
import { CELLS_AHEAD, type Berth } from '../state/rules.js';
import { occupy, replaceBody, Snake, spotsOf, toLink } from '../state/snake.js';

const NO_ROOM = 'has no room behind it';

interface Placement {
  readonly board: Board;
  readonly snakes: Snake[];
  readonly heads: Segment[];
  readonly length: number;
  readonly players: number;
}

/** Up to `count` free cells in a line from a spot, without that spot. */
function freeLine(board: Board, from: Spot, heading: Heading, count: number): Spot[] {
  const line = [];
  for (let spot = from; line.length < count; line.push(spot)) {
    spot = landing(board, spot, heading);
    if (spot === from || contentAt(board, spot) & ~SEALED) break;
  }
  return line;
}

/** Where a snake lies on a new board, with as many cells ahead as the board gives it. */
export const berthOf = (board: Board, snake: Snake): Berth => ({
  line: [...spotsOf(snake), ...freeLine(board, snake.head, snake.heading, CELLS_AHEAD)],
  heading: snake.heading,
});

/** Lays a snake on the board, or says what is wrong with its start and leaves the board alone. */
function lay(
  { board, snakes, heads, length, players }: Placement,
  head: Segment,
  maySeal = false,
): string | undefined {
  const heading = toHeading(head.direction);
  const front = spotAt(board, head);
  if (!front) return 'is off the board';
  if (contentAt(board, front) === WALL) return 'is in a wall';
  if (contentAt(board, front) & (maySeal ? ~SEALED : ~0)) return 'is on a taken cell';
  if (contentAt(board, landing(board, front, heading)) === WALL) return 'faces a wall';
  const body = [...freeLine(board, front, opposite(heading), length - 1).reverse(), front];
  if (body.length < length) return NO_ROOM;

  const snake = new Snake();
  snake.index = snakes.length;
  snake.player = snakes.length % players;
  replaceBody(
    snake,
    body.map((spot) => toLink(spot, heading)),
    0,
  );
  for (const spot of body) occupy(board, snake, spot);
  snakes.push(snake);
  heads.push(head);
  return undefined;
}

/** Seals all but the rooms of the snakes so far, or else all but the largest room. */
function keepToRoom({ board, snakes }: Placement): void {
  let doors = snakes.map(({ head }) => head);
  sealAll(board);
  for (let spot = 0, largest = 0; !snakes.length && spot < board.cells.length; spot++) {
    const size = contentAt(board, spot) === SEALED ? unseal(board, spot).length : 0;
    if (size > largest) [largest, doors] = [size, [spot]];
  }
  sealAll(board);
  for (const door of doors) unseal(board, door);
}

/** The first straight stretch that holds a snake and `ahead` more cells, with its head in no `usedRows`. */
function findStretch(
  { board, length }: Placement,
  direction: 'right' | 'down',
  ahead: number,
  usedRows: readonly number[] = [],
): Segment | undefined {
  const stride = board.strides[toHeading(direction)] as number;
  const runs = new Uint16Array(board.cells.length);
  const ends = findSpots(board, (content, spot) => {
    runs[spot] = content ? 0 : (runs[spot - stride] as number) + 1;
    return runs[spot] === length + ahead;
  });
  return ends
    .map((end) => ({ ...toCell(board, end - ahead * stride), direction }))
    .find(({ y }) => !usedRows.includes(y));
}

const mirrored = ({ cols, rows }: Board, { x, y, direction }: Segment): Segment => ({
  x: cols - 1 - x,
  y: rows - 1 - y,
  direction: toDirection(opposite(toHeading(direction))),
});

/** Lays every snake, or returns a function that refuses the options. */
function layAll(
  placement: Placement,
  options: Draft,
  map: ParsedMap | undefined,
  isFree: boolean,
): (() => never) | undefined {
  const { board, heads, length, players } = placement;
  const hasTwins = options.modes?.some((mode) => mode.twin);
  const starts = (hasTwins ? startsBesideTwins : defaultStarts)(options, length);

  for (let index = 0; index < (hasTwins ? players * 2 : players); index++) {
    const original = heads[index - players];
    const chosen = original ? undefined : (map?.heads[index] ?? options.start?.[index]);
    const usual = starts[index] as Segment;
    const head = original ? mirrored(board, original) : (chosen ?? usual);
    if (map && !chosen && (index || isFree || isMirrored(options))) keepToRoom(placement);
    const problem = lay(placement, head, !!original);
    if (!problem) continue;

    // A snake whose usual place is blocked, or walled off from the others, takes any other.
    const isFixed = chosen ?? (isMirrored(options) && original);
    const isMovable = !isFixed && (players > 1 || hasTwins || isFree);
    const usedRows = heads.map(({ y }) => y);
    const find = (ahead: number): Segment | undefined =>
      findStretch(placement, 'right', ahead, usedRows) ??
      (isFree || original
        ? (findStretch(placement, 'right', ahead) ?? findStretch(placement, 'down', ahead))
        : undefined);
    const room = isMovable && (find(CELLS_AHEAD) ?? find(1));
    if (room && !lay(placement, room)) continue;

    const cause = isMovable && index ? 'players' : map ? 'map' : 'start';
    const field = length > 1 && (isMovable || problem === NO_ROOM) ? 'length' : cause;
    const where = map?.locate(head) ?? `at (${head.x}, ${head.y})`;
    const detail =
      map && !chosen ? 'the map has no room for a snake' : `the head ${where} ${problem}`;
    return () => refuse(field, `does not fit: ${detail}`);
  }
  return undefined;
}

/**
 * Places every snake on the board, at the given length or else the longest that fits.
 * Only if no length fits a map in the usual way is a snake free to start anywhere on it.
 */
export function placeSnakes(board: Board, options: Draft, map?: ParsedMap): Placement {
  const { players } = options;
  let fail;
  for (const isFree of map ? [false, true] : [false]) {
    for (
      let length = options.length ?? defaults.length;
      length >= (options.length ?? 1);
      length--
    ) {
      const placement = { board, snakes: [], heads: [], length, players };
      fail = layAll(placement, options, map, isFree);
      if (!fail) return placement;
      rewriteAll(board, (content) => content & ~(BODIES | SEALED));
    }
  }
  return (fail as () => never)();
}
