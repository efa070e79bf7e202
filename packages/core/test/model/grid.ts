import type { Cell, Direction } from '@snake/core';

export const clockwise: Direction[] = ['up', 'right', 'down', 'left'];
export const steps = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] } as const;

export const rotated = (direction: Direction, quarters: number): Direction =>
  clockwise[(clockwise.indexOf(direction) + quarters) % 4];
export const same = (a?: Cell, b?: Cell): boolean => !!a && !!b && a.x === b.x && a.y === b.y;
export const place = ({ x, y }: Cell): Cell => ({ x, y });
export const distance = (a: Cell, b: Cell): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** The walls and portals, and how a move crosses them. */
export class Grid {
  /** In row order. */
  readonly cells: Cell[] = [];
  readonly walls: boolean[][] = [];
  portals: Cell[][] = [];
  /** The cells with a sign of the legend. */
  drawn: (Cell & { name: string })[] = [];

  constructor(
    readonly cols: number,
    readonly rows: number,
    readonly wrap: boolean,
  ) {
    for (let y = 0; y < rows; y++) {
      this.walls.push(Array(cols).fill(false));
      for (let x = 0; x < cols; x++) this.cells.push({ x, y });
    }
  }

  has = ({ x, y }: Cell): boolean => x >= 0 && y >= 0 && x < this.cols && y < this.rows;
  blocks = (cell: Cell): boolean => !this.has(cell) || this.walls[cell.y][cell.x];

  twin(cell: Cell): Cell | undefined {
    const pair = this.portals.find((ends) => ends.some((end) => same(end, cell)));
    return pair?.find((end) => !same(end, cell));
  }

  /** Across joined edges, but not through portals. */
  offset({ x, y }: Cell, dx: number, dy: number): Cell {
    if (!this.wrap) return { x: x + dx, y: y + dy };
    return { x: (x + dx + this.cols) % this.cols, y: (y + dy + this.rows) % this.rows };
  }

  /** Where a move lands. It may be off the board. */
  target(cell: Cell, direction: Direction): Cell {
    const [dx, dy] = steps[direction];
    const next = this.offset(cell, dx, dy);
    const twin = this.twin(next);
    return twin ? this.target(twin, direction) : next;
  }

  /** The cells that can be reached from any of `from`, in row order. */
  reach(from: Cell[]): Cell[] {
    const own = ({ x, y }: Cell): Cell => this.cells[y * this.cols + x];
    const found = new Set(from.map(own));
    for (const cell of found) {
      for (const direction of clockwise) {
        const next = this.target(cell, direction);
        if (!this.blocks(next)) found.add(own(next));
      }
    }
    return this.cells.filter((cell) => found.has(cell));
  }
}
