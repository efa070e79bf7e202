import { copyBoard, landing, tileAt, toCell, toSpot, type Board } from '../board/board.js';
import { sealOutOfReach } from '../board/reach.js';
import { toHeading } from '../board/heading.js';
import { EMPTY, SNAKE, WALL } from '../board/tile.js';
import { refuse } from '../error.js';
import type { Draft } from '../options/draft.js';
import type { ParsedMap } from '../options/map.js';
import { defaults } from '../options/schema.js';
import { defaultStarts } from '../options/starts.js';
import type { Segment } from '../types/geometry.js';
import { createSnake, type Snake } from './snake.js';

interface Placement {
  readonly board: Board;
  readonly snakes: Snake[];
  readonly start: Segment[];
  readonly length: number;
}

/** Lays a snake on the board, or says what is wrong with its start and leaves the board alone. */
function lay({ board, snakes, start, length }: Placement, head: Segment): string | undefined {
  const heading = toHeading(head.direction);
  const front = toSpot(board, head.x, head.y);
  if (!front) return 'is off the board';
  if (tileAt(board, front) === WALL) return 'is in a wall';
  if (tileAt(board, front) !== EMPTY) return 'is on a taken cell';
  if (tileAt(board, landing(board, front, heading)) === WALL) return 'faces a wall';

  const body = [front];
  for (let spot = front; body.length < length; body.push(spot)) {
    spot = landing(board, spot, heading ^ 2);
    if (spot === front || tileAt(board, spot) !== EMPTY) return NO_ROOM;
  }
  for (const spot of body) board.tiles[spot] = SNAKE + snakes.length;
  snakes.push(createSnake(snakes.length, body.reverse(), heading));
  start.push(head);
  return undefined;
}

const NO_ROOM = 'has no room behind it';

/** The first stretch of an unused row that holds a snake and `ahead` more cells. */
function findRoom({ board, start, length }: Placement, ahead: number): Segment | undefined {
  for (let spot = 0, run = 0; spot < board.tiles.length; spot++) {
    run = tileAt(board, spot) === EMPTY ? run + 1 : 0;
    if (run !== length + ahead) continue;
    const { x, y } = toCell(board, spot - ahead);
    if (start.every((head) => head.y !== y)) return { x, y, direction: 'right' };
  }
  return undefined;
}

/** Places every snake on a copy of the board, at the given length or else the longest that fits. */
export function placeSnakes(
  board: Board,
  options: Draft,
  map?: ParsedMap,
  length = options.length ?? defaults.length,
): Placement {
  const placement: Placement = { board: copyBoard(board), snakes: [], start: [], length };

  for (const [player, usual] of defaultStarts(options, length).entries()) {
    const chosen = map?.heads[player] ?? options.start?.[player];
    const head = chosen ?? usual;
    if (map && player && !chosen) sealOutOfReach(placement.board, placement.snakes);
    const problem = lay(placement, head);
    if (!problem) continue;

    // A rival whose usual place is blocked, or walled off from the others, takes any other.
    const movable = !chosen && options.players > 1;
    const room = movable && (findRoom(placement, 3) ?? findRoom(placement, 1));
    if (room && !lay(placement, room)) continue;
    if (!options.length && length > 1) return placeSnakes(board, options, map, length - 1);

    const where = map?.locate(head) ?? `at (${head.x}, ${head.y})`;
    const cause = movable ? 'players' : map ? 'map' : 'start';
    const field = length > 1 && (movable || problem === NO_ROOM) ? 'length' : cause;
    refuse(field, `does not fit: the head ${where} ${problem}`);
  }
  return placement;
}
