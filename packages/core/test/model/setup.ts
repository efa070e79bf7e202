// "Maps" in docs/rules.md, and "Starts" and "Mazes" in docs/formats.md.
import type { Cell, Direction, GameOptions, Maze, ResolvedOptions, Segment } from '@snake/core';
import { Grid, rotated, same } from './grid.js';

export const div = (a: number, b: number): number => Math.floor(a / b);

const omitted = {
  cols: 20,
  rows: 20,
  tickMs: 125,
  length: 3,
  players: 1,
  wrap: false,
  solidTail: false,
  food: 1,
  scoring: 'points',
  foodKinds: [{ kind: 'apple', grow: 1, points: 1, weight: 1 }],
};

export const rivalRows = ({ cols, rows, players }: ResolvedOptions): number =>
  Math.max(players, rows - ((cols + rows) % 2));

function usualStart(options: ResolvedOptions): Segment[] {
  const { cols, rows, length, players, maze } = options;
  const column = (x: number) => Math.max(x, Math.min(maze ? length : length - 1, cols - 2));
  if (players === 1) return [{ x: column(div(cols, 2)), y: div(rows, 2), direction: 'right' }];
  const H = rivalRows(options);
  const x = column(div(cols, 5));
  const y = Math.min(div(H * 2, 5), div(H, 2) - 1);
  const s = Math.max(1, Math.min(div(H, 5), div(cols - 1, 2) - x));
  const heads: Segment[] = [
    { x, y, direction: 'right' },
    { x: cols - 1 - x, y: H - 1 - y, direction: 'left' },
    { x: x + s, y: y - s, direction: 'right' },
    { x: cols - 1 - x - s, y: H - 1 - y + s, direction: 'left' },
  ];
  return heads.slice(0, players);
}

/** The options of a replay's header, with what it leaves out put back. */
export function fillIn(header: GameOptions): ResolvedOptions {
  const options = { ...omitted, ...header } as ResolvedOptions;
  return { ...options, start: header.start ?? usualStart(options) };
}

const mazeRules: Record<Maze, (u: number, v: number, w: number, h: number) => boolean> = {
  box: (_u, v) => v === 0,
  corners: (u, v, w, h) => v === div(h, 6) && div(w, 6) <= u && u <= div(w, 3),
  cross: (u, v, w, h) => v === div(h, 2) && div(w, 8) <= u && u <= div(w, 4),
  lanes: (u, v, w, h) => (v === div(h, 8) || v === div(h, 3)) && u > div(w, 6),
  rooms: (u, v, w, h) =>
    v === 0 || (v === div(h, 3) && ![div(w, 6), div(w, 6) + 1, div(w, 2)].includes(u)),
};

function drawMaze(grid: Grid, maze: Maze, bodies: Segment[][]): void {
  const spared: Cell[] = [...bodies.flat(), ...grid.portals.flat(), ...grid.drawn];
  for (const [head] of bodies) {
    let ahead: Cell = head;
    for (let i = 0; i < 3; i++) {
      ahead = grid.target(ahead, head.direction);
      if (grid.blocks(ahead)) break;
      spared.push(ahead);
    }
  }
  const [w, h, rule] = [grid.cols - 1, grid.rows - 1, mazeRules[maze]];
  for (const cell of grid.cells) {
    const [u, v] = [Math.min(cell.x, w - cell.x), Math.min(cell.y, h - cell.y)];
    const wall = rule(u, v, w, h) || (maze !== 'lanes' && rule(v, u, h, w));
    if (wall && !spared.some((other) => same(other, cell))) grid.walls[cell.y][cell.x] = true;
  }
}

const headSigns: Record<string, Direction> = { '^': 'up', '>': 'right', v: 'down', '<': 'left' };

/** Returns the map's heads. */
function drawMap(grid: Grid, map: string, legend: GameOptions['legend'] = {}): Segment[] {
  const lines = map.trim().split(/\s+/);
  const sign = ({ x, y }: Cell) => lines[y][x];
  for (const cell of grid.cells) grid.walls[cell.y][cell.x] = sign(cell) === '#';
  grid.drawn = grid.cells
    .filter((cell) => sign(cell) in legend)
    .map((cell) => ({ ...cell, name: legend[sign(cell)] }));
  grid.portals = [...'0123456789']
    .map((digit) => grid.cells.filter((cell) => sign(cell) === digit))
    .filter((pair) => pair.length > 0);
  return grid.cells
    .filter((cell) => sign(cell) in headSigns)
    .map((cell) => ({ ...cell, direction: headSigns[sign(cell)] }));
}

function reflectWalls(grid: Grid): void {
  for (const cell of grid.cells.filter((cell) => !grid.twin(cell))) {
    if (grid.drawn.some((other) => same(other, cell))) continue;
    const opposite = { x: grid.cols - 1 - cell.x, y: grid.rows - 1 - cell.y };
    if (same(cell, opposite) || grid.blocks(opposite)) grid.walls[cell.y][cell.x] = true;
  }
}

/** Up to three cells ahead of a head, as far as a new board has nothing on them. */
export function cellsAhead(grid: Grid, head: Segment, bodies: Segment[][]): Cell[] {
  const taken = [...bodies.flat(), ...grid.drawn];
  const ahead: Cell[] = [];
  while (ahead.length < 3) {
    const next = grid.target(ahead.at(-1) ?? head, head.direction);
    if (grid.blocks(next) || taken.some((cell) => same(cell, next))) break;
    ahead.push(next);
  }
  return ahead;
}

export function setUp(
  options: ResolvedOptions,
  twins: Segment[],
  isMirrored: boolean,
): { grid: Grid; bodies: Segment[][] } {
  const grid = new Grid(options.cols, options.rows, options.wrap);
  const drawn = options.map ? drawMap(grid, options.map, options.legend) : [];
  if (isMirrored) reflectWalls(grid);
  const bodies = [...options.start.map((head, player) => drawn[player] ?? head), ...twins].map(
    (head) => {
      const { x, y, direction } = head;
      const body = [{ x, y, direction }];
      while (body.length < options.length) {
        body.push({ ...grid.target(body[body.length - 1], rotated(direction, 2)), direction });
      }
      return body;
    },
  );
  if (options.maze) drawMaze(grid, options.maze, bodies);
  return { grid, bodies };
}
