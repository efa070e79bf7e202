/** A picture for one cell: an emoji, an image URL, or a function that paints it. */
export type Sprite = string | ((context: CanvasRenderingContext2D) => void);

/** How the element shows a mode. */
export interface Look {
  /** The mode's name for players. */
  readonly label?: string;
  /** Its rule in one sentence, for the ready screen. */
  readonly rule?: string;
  /** Its picture in the arcade's menu. */
  readonly icon?: Sprite;
  /** A picture for each of its tiles and food kinds, by name. */
  readonly sprites?: Readonly<Record<string, Sprite>>;
  /** Paints under or over the whole board. */
  readonly draw?: (context: CanvasRenderingContext2D) => void;
  /** A sentence for the end screen, for each of its own reasons of death. */
  readonly reasons?: Readonly<Record<string, string>>;
  /** A tune for each name that it emits, as notes in hertz. */
  readonly sounds?: Readonly<Record<string, readonly number[]>>;
}
