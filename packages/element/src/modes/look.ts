import type { Draw, ModeView, Sprite } from './drawing.js';

export type * from './drawing.js';

/** One item of the HUD. Both parts show as text. */
export interface LookReading {
  readonly label: string;
  readonly value: number | string;
}

/** How the element shows a mode. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a list holds looks of every state
export interface Look<State = any> {
  /** The mode's name for players. */
  readonly label?: string;
  /** Its rule in one sentence, for the ready screen. */
  readonly rule?: string;
  /** Its picture in the arcade's menu: SVG path data in a box of 24 by 24, stroked with round ends. */
  readonly icon?: string;
  /** A picture for each of its tiles and food kinds, by name. A solid tile's lies over any food on it. */
  readonly sprites?: Readonly<Record<string, Sprite>>;
  /** Paints over the whole board. `{ under }` paints on the bare board, beneath all that is on it. */
  readonly draw?: Draw<State> | { readonly under?: Draw<State>; readonly over?: Draw<State> };
  /** Says whether a segment of a snake can be crossed. Those that can are drawn see-through. */
  readonly isHollow?: (
    view: ModeView<State>,
    snake: number,
    segment: number,
  ) => boolean | undefined;
  /** Figures for the HUD, such as the keys that are held. It is asked after each change of the game. */
  readonly readings?: (view: ModeView<State>) => readonly LookReading[] | undefined;
  /** A sentence for the end screen, for each of its own ways to die or to end the game. */
  readonly reasons?: Readonly<Record<string, string>>;
  /** A sound for each name that it emits: an audio URL, or a tune as notes in hertz. */
  readonly sounds?: Readonly<Record<string, string | readonly number[]>>;
}
