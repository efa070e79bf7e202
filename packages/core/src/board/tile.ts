/** What one byte of the board holds. The order matters: ranges of tiles are tested at once. */
export type Tile = number;

export const EMPTY = 0;
export const FOOD = 1;
/** Player 0's body. The other players follow. */
export const SNAKE = 2;
/** Added to one of the above, where walls cut the cell off from every snake. */
export const SEALED = 8;
export const WALL = 16;
/** The margin of a board whose edges are deadly. */
export const EDGE = 17;
export const PORTAL = 18;
/** The margin of a board whose edges join. */
export const SEAM = 19;
