import { oneOf } from '../check/checks.js';
import type { Direction } from '../types/geometry.js';

// V8 is slow to index a frozen list, so only the public copy is frozen.
const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];

/** The four directions, clockwise from up. */
export const directions: readonly Direction[] = Object.freeze([...DIRECTIONS]);

export const checkDirection = oneOf(directions);

/** An index into `directions`. Odd ones are horizontal. */
export type Heading = number;

export const toDirection = (heading: Heading): Direction => DIRECTIONS[heading] as Direction;

export const toHeading = (direction: unknown): Heading => {
  if (direction === 'up') return 0;
  if (direction === 'right') return 1;
  if (direction === 'down') return 2;
  if (direction === 'left') return 3;
  return checkDirection(direction, 'direction') as never;
};

export const opposite = (heading: Heading): Heading => heading ^ 2;

export const isSideways = (heading: Heading, next: Heading): boolean => ((heading ^ next) & 1) > 0;

export const isLeftTurn = (heading: Heading, next: Heading): boolean =>
  ((heading - next) & 3) === 1;

export const turned = (heading: Heading, isLeft: boolean): Heading =>
  (heading + (isLeft ? 3 : 1)) & 3;
