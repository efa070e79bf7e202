import { defineMode } from '../index.js';
import { filledByLength } from './earlier/by-length.js';

/**
 * Every second cell of a body is a gap that a head can cross. The gaps stay where they are, on the
 * cells whose `x + y` is odd: if they moved with the body, a snake would always meet its own alike.
 */
export const holes = defineMode({
  name: 'holes',
  version: 2,
  overlaps: true,
  judge: (_, { to, reason }) =>
    (reason === 'self' || reason === 'snake') && (to.x + to.y) % 2 ? 'pass' : undefined,
  earlier: [filledByLength],
});
