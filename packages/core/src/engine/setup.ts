import {
  createBoard,
  landing,
  NOWHERE,
  tileAt,
  toSpot,
  type Board,
  type Spot,
} from '../board/board.js';
import { EMPTY, PORTAL, SEALED, WALL } from '../board/tile.js';
import { draftOptions, isOrdinary } from '../options/draft.js';
import type { ParsedMap } from '../options/map.js';
import { mazePatterns } from '../options/mazes.js';
import { checkOptions } from '../options/schema.js';
import { meetingCell } from '../options/starts.js';
import { Streams } from '../random/streams.js';
import type { Maze, ResolvedOptions } from '../types/options.js';
import { surveyFloor } from './floor.js';
import { placeSnakes } from './place-snakes.js';
import type { Snake } from './snake.js';
import { refill } from './spawn.js';
import type { World } from './world.js';

const CLEAR_CELLS_AHEAD = 3;

function buildWalls(board: Board, isWall: (x: number, y: number, spot: Spot) => boolean): void {
  for (let y = 0; y < board.rows; y++) {
    for (let x = 0, spot = toSpot(board, 0, y); x < board.cols; x++, spot++) {
      if (isWall(x, y, spot) && (tileAt(board, spot) & ~SEALED) === EMPTY) board.tiles[spot] = WALL;
    }
  }
}

function drawMap(board: Board, { lines, portals }: ParsedMap): void {
  buildWalls(board, (x, y) => lines[y]?.[x] === '#');
  for (const pair of portals) {
    const [one, other] = pair.map(({ x, y }) => toSpot(board, x, y)) as [Spot, Spot];
    board.tiles[one] = board.tiles[other] = PORTAL;
    board.twins.set(one, other).set(other, one);
  }
}

/** A maze is drawn round the snakes, so it fits any start. */
function drawMaze(board: Board, maze: Maze, snakes: readonly Snake[]): void {
  const clear = snakes.flatMap(({ head, heading }) =>
    Array.from({ length: CLEAR_CELLS_AHEAD }, () =>
      tileAt(board, head) < WALL ? (head = landing(board, head, heading)) : NOWHERE,
    ),
  );
  const pattern = mazePatterns[maze];
  const w = board.cols - 1;
  const h = board.rows - 1;
  buildWalls(
    board,
    (x, y, spot) => pattern(Math.min(x, w - x), Math.min(y, h - y), w, h) && !clear.includes(spot),
  );
}

/** The meeting cell, if it is free and no rival is nearer to it than another. */
function fairFirstSpot(board: Board, options: ResolvedOptions): Spot {
  const { x, y } = meetingCell(options);
  const spot = toSpot(board, x, y);
  const distances = options.start.map((head) => Math.abs(head.x - x) + Math.abs(head.y - y));
  const fair = options.players > 1 && new Set(distances).size === 1;
  return fair && tileAt(board, spot) === EMPTY ? spot : NOWHERE;
}

export function createWorld(input: unknown, budget = Infinity): World {
  const [draft, map] = draftOptions(input);
  const bare = createBoard(draft.cols, draft.rows, draft.wrap);
  if (map) drawMap(bare, map);
  const { board, snakes, start, length } = placeSnakes(bare, draft, map);
  if (draft.maze) drawMaze(board, draft.maze, snakes);

  // Checking again freezes the options and puts their keys in one order.
  const options = checkOptions({ ...draft, start, length }) as ResolvedOptions;
  const ordinaryKinds = options.foodKinds.filter(isOrdinary);
  const world: World = {
    rules: {
      options,
      portals: Object.freeze(map?.portals ?? []),
      streams: new Streams(options.seed),
      ordinaryKinds,
      ordinaryWeight: ordinaryKinds.reduce((sum, kind) => sum + kind.weight, 0),
      otherKinds: options.foodKinds.filter((kind) => !isOrdinary(kind)),
      shortestLifetime: Math.min(...options.foodKinds.map((kind) => kind.lifetime ?? Infinity)),
    },
    board,
    snakes,
    living: snakes,
    history: { pages: undefined, page: [], written: 0, slot: 0, edits: undefined, editCount: 0 },
    food: new Map(),
    foodView: undefined,
    stock: 0,
    ordinaryStock: 0,
    extraStock: 0,
    floor: options.cols * options.rows,
    status: 'ready',
    result: undefined,
    tick: 0,
    dueAt: 0,
    expiryAt: Infinity,
    tickMs: options.tickMs,
    offsetMs: 0,
    level: 1,
    eaten: 0,
    ordinaryEaten: 0,
    streamsUsed: 0,
    events: undefined,
    budget,
  };
  if (map || options.maze) surveyFloor(world);
  refill(world, fairFirstSpot(board, options));
  world.events = undefined;
  return world;
}
