/** A way to head. Up is towards row 0. */
export type Direction = 'up' | 'right' | 'down' | 'left';

/** A place on the board. `(0, 0)` is the top left cell. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** A cell of a snake's body, with the direction in which the snake came into it. */
export interface Segment extends Cell {
  readonly direction: Direction;
}

/** What a cell holds. */
export type CellContent = 'empty' | 'snake' | 'food' | 'wall' | 'portal';
