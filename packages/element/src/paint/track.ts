// The line that a snake follows through its cells.
import type { Cell, Direction } from '@snake/core';

/** Each direction as a step in x and y. */
export const steps: Record<Direction, { dx: number; dy: number }> = {
  up: { dx: 0, dy: -1 },
  right: { dx: 1, dy: 0 },
  down: { dx: 0, dy: 1 },
  left: { dx: -1, dy: 0 },
};

/** A point on the track. */
export interface Pose extends Cell {
  /** Its heading, in radians clockwise from the right. */
  readonly angle: number;
  /** The cell that a head or a tail must stay inside, while it crosses an edge or a portal. */
  readonly inside?: Cell;
}

/** 1 for a right turn, -1 for a left turn, 0 for none. */
export function turnBetween(from: Direction, to: Direction): number {
  return steps[from].dx * steps[to].dy - steps[from].dy * steps[to].dx;
}

/**
 * A point of the track through a cell, which it enters along the x axis, in the pen's units.
 * `along` is 0 at the edge where it enters and 1 where it leaves; beyond those the line is straight.
 * A `turn` of 1 or -1 makes a quarter circle. A fraction blends that with the straight line, so that
 * a head at the centre of a cell swings into a bend without a jump.
 */
export function trackPoint(along: number, turn: number): Pose {
  if (!turn) return { x: along * 100 - 50, y: 0, angle: 0 };
  const inside = Math.min(Math.max(along, 0), 1);
  const beyond = (along - inside) * 100;
  const arc = (inside * Math.PI) / 2;
  const sin = Math.sin(arc);
  const cos = Math.cos(arc);
  const bent = Math.abs(turn);
  return {
    x: (1 - bent) * along * 100 + bent * (50 * sin + beyond * cos) - 50,
    y: turn * (50 - 50 * cos + beyond * sin),
    angle: turn * arc,
  };
}

/** A point of the track through a cell, on the board. */
export function poseIn(cell: Cell, entry: Direction, along: number, turn = 0): Pose {
  const { dx, dy } = steps[entry];
  const { x, y, angle } = trackPoint(along, turn);
  return {
    x: cell.x + (x * dx - y * dy) / 100,
    y: cell.y + (x * dy + y * dx) / 100,
    angle: Math.atan2(dy, dx) + angle,
  };
}

/** A pose on a move between two cells. If an edge or a portal lies between them, that makes one inside each. */
export function across(pose: Pose, near: Cell, far: Cell, direction: Direction, side = 1): Pose[] {
  const { dx, dy } = steps[direction];
  const leapX = far.x - near.x - side * dx;
  const leapY = far.y - near.y - side * dy;
  if (!leapX && !leapY) return [pose];
  return [
    { ...pose, inside: near },
    { ...pose, x: pose.x + leapX, y: pose.y + leapY, inside: far },
  ];
}

/** How much of its bend the cell behind the head has taken, `progress` of the way through a move. */
export const swing = (progress: number) => Math.min(1, 2 * progress);
