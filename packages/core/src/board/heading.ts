import { expected } from '../options/checks.js';
import type { Direction } from '../types/geometry.js';

/** The four directions, clockwise from up. */
export const directions: readonly Direction[] = Object.freeze(['up', 'right', 'down', 'left']);

/** An index into `directions`. Odd ones are horizontal, and `heading ^ 2` is the reverse. */
export type Heading = number;

export const toDirection = (heading: Heading): Direction => directions[heading] as Direction;

export function toHeading(direction: unknown): Heading {
  if (direction === 'up') return 0;
  if (direction === 'right') return 1;
  if (direction === 'down') return 2;
  if (direction === 'left') return 3;
  return refuseDirection(direction);
}

function refuseDirection(value: unknown): never {
  return expected('direction', `one of ${directions.join(', ')}`, value);
}
