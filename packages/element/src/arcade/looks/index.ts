import type { Mode } from '@snake/core';
import type { Look } from '../../modes/look.js';

/** Each built-in mode with its look, in the order of the menu. */
export const builtInModes: readonly (readonly [Mode, Look])[] = [];
