// What things cost on the meter. A read's price includes what its caller is likely to do with it.

/** A snake's tick, besides all that is priced below. */
export const PER_MOVE = 6;
/** Reading a cell, a segment, a food or a character. */
export const PER_READ = 3;
/** Copying one value of a mode's JSON. */
export const PER_VALUE = 3;
/** A random number, or a try at a free cell. */
export const PER_DRAW = 4;
/** A step of the search for pockets. */
export const PER_SEARCH_STEP = 32;
/** A change to a cell's wall, tile or food. */
export const PER_CHANGE = 16;
/** Calling a hook, or a call that a hook makes. */
export const PER_CALL = 30;
/** Checking an edit. */
export const PER_EDIT = 40;
/** Copying a game, besides its cells. */
export const PER_COPY = 200;
/** Asking a bot, besides its reads. */
export const PER_BOT = 100;
