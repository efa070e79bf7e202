import type { EarlierVersion } from '../../index.js';

/** Version 1 of `holes` and `phase`: length alone filled a board, even with open cells showing. */
export const filledByLength: EarlierVersion = { version: 1, overlaps: undefined };
