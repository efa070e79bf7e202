import type { Maze } from '../types/options.js';

/**
 * Whether a cell is a wall. `u` and `v` are its distances from the nearer side and from the nearer
 * of top and bottom, so each maze is mirrored both ways. `w` and `h` are the last column and row.
 */
type Pattern = (u: number, v: number, w: number, h: number) => boolean;

const part = (side: number, divisor: number): number => Math.floor(side / divisor);

/** Draws a pattern of horizontal walls, and the same again with the axes swapped. */
const bothWays =
  (pattern: Pattern): Pattern =>
  (u, v, w, h) =>
    pattern(u, v, w, h) || pattern(v, u, h, w);

export const mazePatterns: Record<Maze, Pattern> = {
  box: (u, v) => !u || !v,
  corners: bothWays((u, v, w, h) => v === part(h, 6) && u >= part(w, 6) && u <= part(w, 3)),
  cross: bothWays((u, v, w, h) => v === part(h, 2) && u >= part(w, 8) && u <= part(w, 4)),
  lanes: (u, v, w, h) => (v === part(h, 8) || v === part(h, 3)) && u > part(w, 6),
  // The doors are two cells wide in the corner rooms, and up to two in the middle.
  rooms: bothWays(
    (u, v, w, h) =>
      !v || (v === part(h, 3) && u !== part(w, 6) && u !== part(w, 6) + 1 && u !== part(w, 2)),
  ),
};

/** The names of the built-in mazes. */
export const mazes = Object.freeze(Object.keys(mazePatterns)) as readonly Maze[];
