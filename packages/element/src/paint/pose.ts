import type { Cell, Direction } from '@snake/core';
import { steps } from './pen.js';
import { trackPoint } from './track.js';

/** Where a head or a tail is drawn. */
export interface Pose extends Cell {
  /** Its heading, in radians clockwise from the right. */
  readonly angle: number;
  /** The cell that it must stay inside, while it crosses an edge or a portal. */
  readonly inside?: Cell;
}

/** The pose at a point of the track through a cell. */
export function poseIn(cell: Cell, entry: Direction, along: number, turn: number): Pose {
  const { dx, dy } = steps[entry];
  const point = trackPoint(along, turn);
  return {
    x: cell.x + (point.x * dx - point.y * dy) / 100,
    y: cell.y + (point.x * dy + point.y * dx) / 100,
    angle: Math.atan2(dy, dx) + point.angle,
  };
}

/**
 * A pose between a cell and the next one, which is a step of `dx` and `dy` away. If an edge or a
 * portal lies between them, that makes two poses, one inside each.
 */
export function across(pose: Pose, cell: Cell, next: Cell, dx: number, dy: number): Pose[] {
  const leapX = next.x - cell.x - dx;
  const leapY = next.y - cell.y - dy;
  if (!leapX && !leapY) return [pose];
  return [
    { ...pose, inside: cell },
    { ...pose, x: pose.x + leapX, y: pose.y + leapY, inside: next },
  ];
}

/** How far a picture of a cell's size reaches from its centre, across and down, once it is turned. */
export const reachOf = ({ angle, inside }: Pose): number =>
  inside ? 0.5 : (Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle))) / 2;
