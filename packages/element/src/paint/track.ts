import type { Direction } from '@snake/core';
import { steps } from './pen.js';

/** 1 for a right turn, -1 for a left turn, 0 for none. */
export function turnBetween(from: Direction, to: Direction): number {
  return steps[from].dx * steps[to].dy - steps[from].dy * steps[to].dx;
}

/**
 * A point of the line that a snake follows through a cell, which it enters along the x axis.
 * `along` is 0 at the edge where it enters and 1 where it leaves; beyond those the line is straight.
 * A `turn` of 1 or -1 makes a quarter circle. A fraction blends that with the straight line, so that
 * a head at the centre of a cell swings into a bend without a jump.
 */
export function trackPoint(along: number, turn: number): { x: number; y: number; angle: number } {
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

/** How much of its bend the cell behind the head has taken, `progress` of the way through a move. */
export const swing = (progress: number) => Math.min(1, 2 * progress);
