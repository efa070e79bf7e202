import type { Cell } from '@snake/core';
import {
  FLOOR,
  freeDigit,
  HEADS,
  headsIn,
  isHead,
  isPortal,
  MAX_HEADS,
  put,
  signAt,
  WALL,
  type Grid,
} from './grid.js';

/** A map in the making. */
export interface Sketch {
  readonly grid: Grid;
  /** A portal's first end. It joins the grid with its twin, so the map is never half made. */
  readonly opening?: Cell;
  /** What the last press could not do, or needs next. */
  readonly note?: string;
}

interface Tool {
  readonly hint: string;
  /** Acts on the pressed cell, unless the tool paints. */
  readonly press?: (sketch: Sketch, cell: Cell) => Sketch;
  /** Gives the sign to paint along a drag that began on `first`. */
  readonly paint?: (first: string, under: string) => string;
}

const taken = (what: string) => `That cell holds ${what}. Erase it first, or pick another.`;

function addHead({ grid }: Sketch, cell: Cell): Sketch {
  if (isPortal(signAt(grid, cell))) return { grid, note: taken('a portal') };
  const facing = HEADS.indexOf(signAt(grid, cell));
  if (facing < 0 && headsIn(grid).length >= MAX_HEADS) {
    return { grid, note: `A map holds ${MAX_HEADS} heads. Erase one first.` };
  }
  return { grid: put(grid, cell, HEADS[(facing + 1) % HEADS.length] ?? FLOOR) };
}

function moveHead({ grid }: Sketch, cell: Cell): Sketch {
  const distance = ({ x, y }: Cell) => Math.hypot(x - cell.x, y - cell.y);
  const [nearest] = headsIn(grid).sort((a, b) => distance(a) - distance(b));
  if (!nearest || !distance(nearest) || isPortal(signAt(grid, cell)))
    return addHead({ grid }, cell);
  return { grid: put(put(grid, nearest, FLOOR), cell, signAt(grid, nearest)) };
}

function placePortal({ grid, opening }: Sketch, cell: Cell): Sketch {
  const digit = freeDigit(grid);
  if (!digit) return { grid, note: 'A map holds 10 pairs of portals. Erase one first.' };
  const under = signAt(grid, cell);
  if (isHead(under) || isPortal(under))
    return { grid, opening, note: taken(isHead(under) ? 'a head' : 'a portal') };
  if (!opening) return { grid, opening: cell, note: 'Now pick the other end.' };
  if (opening.x === cell.x && opening.y === cell.y) return { grid };
  return { grid: put(put(grid, opening, digit), cell, digit) };
}

const table = {
  wall: {
    hint: 'Drag to build. Start on a wall to knock down.',
    paint(first, under) {
      if (isHead(under) || isPortal(under)) return under;
      return first === WALL ? FLOOR : WALL;
    },
  },
  head: { hint: 'Pick a cell to move the nearest head. Press it to turn it.', press: moveHead },
  player: { hint: 'Pick a cell to add a head for one more player.', press: addHead },
  portal: { hint: 'Pick two cells to join them.', press: placePortal },
  erase: { hint: 'Drag over anything to remove it.', paint: () => FLOOR },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof table;
export const tools: Record<ToolName, Tool> = table;

/** Applies a tool to the cells of a drag that began on the sign `first`. */
export function paint({ grid }: Sketch, tool: ToolName, first: string, cells: Cell[]): Sketch {
  for (const cell of cells) {
    const under = signAt(grid, cell);
    const sign = tools[tool].paint?.(first, under) ?? under;
    if (sign !== under) grid = put(grid, cell, sign);
  }
  return { grid };
}
