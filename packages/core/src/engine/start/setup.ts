import {
  contentAt,
  landing,
  NOWHERE,
  rewriteAll,
  spotAt,
  toCell,
  type Board,
  type Spot,
} from '../../board/board.js';
import { EMPTY, PORTAL, RESERVED, SEALED, WALL } from '../../board/content.js';
import { distance } from '../../definitions/distance.js';
import { versionOf } from '../../history/history.js';
import type { Meter } from '../../meter/meter.js';
import { draftOptions } from '../../options/draft.js';
import type { ParsedMap } from '../../options/map.js';
import { mazePatterns } from '../../options/mazes.js';
import { isMirrored } from '../../options/modes.js';
import { checkOptions } from '../../options/schema.js';
import { meetingCell } from '../../options/starts.js';
import type { Cell } from '../../types/geometry.js';
import type { Maze, ResolvedOptions } from '../../types/options.js';
import { rewrite } from '../cells/changes.js';
import { setTile, surveyFloor } from '../cells/floor.js';
import { addFood } from '../cells/food.js';
import { settleEdits } from '../edits/edits.js';
import { inHook } from '../hooks/call.js';
import { refill } from '../play/spawn.js';
import { CELLS_AHEAD, createRules } from '../state/rules.js';
import type { Snake } from '../state/snake.js';
import { World } from '../state/world.js';
import { berthOf, placeSnakes } from './place-snakes.js';

function buildWalls(board: Board, isWall: (cell: Cell, spot: Spot) => boolean): void {
  rewriteAll(board, (content, spot) =>
    !(content & ~SEALED) && isWall(toCell(board, spot), spot) ? WALL : content,
  );
}

function drawMap(board: Board, { lines, portals, drawn }: ParsedMap): void {
  buildWalls(board, ({ x, y }) => lines[y]?.[x] === '#');
  // This keeps snakes and mazes off the legend's cells, until `furnish` or a saved state fills them.
  for (const [cell] of drawn) board.cells[spotAt(board, cell)] = RESERVED;
  for (const pair of portals) {
    const [one, other] = pair.map((cell) => spotAt(board, cell)) as [Spot, Spot];
    board.cells[one] = board.cells[other] = PORTAL;
    board.exits.set(one, other).set(other, one);
  }
}

/** Mirrored twins cannot use a cell opposite a wall, or the centre, where they would meet. */
function reflectWalls(board: Board): void {
  buildWalls(board, (_, spot) => {
    const opposite = board.cells.length - 1 - spot;
    return opposite === spot || contentAt(board, opposite) === WALL;
  });
}

/** A maze is drawn round the snakes, so it fits any start. */
function drawMaze(board: Board, maze: Maze, snakes: readonly Snake[]): void {
  const clear = snakes.flatMap(({ head, heading }) =>
    Array.from({ length: CELLS_AHEAD }, () =>
      contentAt(board, head) & WALL ? NOWHERE : (head = landing(board, head, heading)),
    ),
  );
  const pattern = mazePatterns[maze];
  const w = board.cols - 1;
  const h = board.rows - 1;
  buildWalls(
    board,
    ({ x, y }, spot) =>
      pattern(Math.min(x, w - x), Math.min(y, h - y), w, h) && !clear.includes(spot),
  );
}

/** The meeting cell, if it is free and no rival is nearer to it than another. */
function fairFirstSpot(board: Board, options: ResolvedOptions): Spot {
  const cell = meetingCell(options);
  const spot = spotAt(board, cell);
  const distances = options.start.map((head) => distance(head, cell));
  const fair = options.players > 1 && new Set(distances).size === 1;
  return fair && contentAt(board, spot) === EMPTY ? spot : NOWHERE;
}

/** The walls and the snakes of a new game. `beginGame` or a saved state adds the rest. */
export function createWorld(input: unknown, meter: Meter, isSeeded = true): World {
  const [draft, map] = draftOptions(input);
  const world = new World(draft.cols, draft.rows, draft.wrap, meter);
  if (map) drawMap(world, map);
  if (isMirrored(draft)) reflectWalls(world);
  const { snakes, heads, length } = placeSnakes(world, draft, map);
  if (draft.maze) drawMaze(world, draft.maze, snakes);

  // Checking again freezes the options and puts their keys in one order.
  const start = heads.slice(0, draft.players);
  const options = checkOptions(Object.assign(draft, { start, length })) as ResolvedOptions;
  const starts = options.lives ? snakes.map((snake) => berthOf(world, snake)) : [];
  world.rules = createRules(options, map, starts, isSeeded);
  world.history.version = versionOf(options);
  world.tickMs = options.tickMs;
  world.snakes = world.living = snakes;
  world.uncovered = options.cols * options.rows - snakes.length * length;
  return world;
}

/** Puts out the foods and tiles that the map draws. */
function furnish(world: World): void {
  const { rules } = world;
  for (const [cell, name] of rules.drawn) {
    const spot = spotAt(world, cell);
    const kind = rules.options.foodKinds.find((food) => food.kind === name);
    rewrite(world, spot, RESERVED, EMPTY);
    if (kind) addFood(world, spot, kind);
    else setTile(world, spot, name);
  }
}

/** Gives every mode its first state, and then lets each set the game up. */
function setUpModes(world: World): void {
  const { runs } = world;
  world.memories = runs.map(() => ({ state: undefined, streamsUsed: 0 }));
  for (const run of runs)
    inHook(world, run, 'state', () => (run.draft = { state: run.mode.state?.() }));
  for (const run of runs) inHook(world, run, 'setup', () => run.mode.setup?.(run.context));
}

/** Puts the first food on a new world, and lets the modes set it up. */
export function beginGame(world: World): void {
  const { options } = world.rules;
  if (options.map || options.maze || world.rules.isMirrored) surveyFloor(world);
  furnish(world);
  refill(world, fairFirstSpot(world, options));
  setUpModes(world);
  settleEdits(world, world.snakes);
  world.lastChange = undefined;
}
