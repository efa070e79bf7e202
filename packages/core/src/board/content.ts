/** What one cell of the board holds, as a set of the bits below. */
export type Content = number;

/** A free cell: floor with nothing on it. */
export const EMPTY = 0;
/** A bit for each of up to eight snakes, since bodies may overlap. */
export const BODIES = 0xff;
export const FOOD = 1 << 8;
export const TILE = 1 << 9;
/** The cell's tile kills as a wall does. */
export const SOLID = 1 << 10;
/** Walls cut the cell off from every snake. */
export const SEALED = 1 << 11;
export const WALL = 1 << 12;
export const MARGIN = 1 << 13;
/** The highest bit, so that one comparison tells a plain move from a jump. */
export const PORTAL = 1 << 14;

/** While a game is set up, a cell that the map's legend will fill. */
export const RESERVED = TILE;
/** The margin of a board whose edges are deadly. */
export const EDGE = MARGIN | WALL;
/** The margin of a board whose edges join. */
export const SEAM = MARGIN | PORTAL;
/** No snake can get to a cell with any of these. */
export const OUT_OF_REACH = SEALED | WALL | PORTAL;
/** Food or a wall cannot be put on a cell with any of these. */
export const TAKEN = BODIES | FOOD | WALL | PORTAL;
