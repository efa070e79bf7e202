import { directions } from '../index.js';

/** The directions, in a list that is not frozen, which V8 goes through several times faster. */
export const SIDES = /* @__PURE__ */ directions.slice();
