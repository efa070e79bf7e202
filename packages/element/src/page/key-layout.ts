/** What is printed on each key, by its `KeyboardEvent.code`. */
export type KeyLayout = Pick<ReadonlyMap<string, string>, 'get'>;

interface WithKeyboard {
  readonly keyboard?: { getLayoutMap(): Promise<KeyLayout> };
}

/** Learns the keyboard's layout. Only Chromium tells it, and not in a frame from another origin. */
export function findKeyLayout(view: Window, onFound: (layout: KeyLayout) => void): void {
  (view.navigator as WithKeyboard).keyboard?.getLayoutMap().then(onFound, () => undefined);
}
