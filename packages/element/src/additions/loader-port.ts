// Where `snake-loader.js` plugs in, if the page has it.

/** A tag that has been defined. */
export interface Asker extends Element {
  requestUpdate(): void;
}

/** Asks for the arcade once a tag is near the screen. Returns false if that has come, or failed to. */
type AskForArcade = (tag: Asker) => boolean;

export const LOADER = Symbol.for('snake-loader');
export const loaderPort = globalThis as { [LOADER]?: AskForArcade };
