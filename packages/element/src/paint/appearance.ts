import type { Draw, Sprite } from '../modes/drawing.js';
import type { Look } from '../modes/look.js';
import type { ThemeName } from '../theme/themes.js';
import { isSameList } from '../values/sameness.js';

/** How a game is to look, beyond the colours that CSS gives it. */
export interface Appearance {
  theme: ThemeName | 'auto';
  smooth: boolean;
  headSprite?: string;
  bodySprite?: string;
  bendSprite?: string;
  tailSprite?: string;
  foodSprite?: string;
  /** The looks of the game's modes, in the order in which the modes run. */
  looks?: readonly Look[];
  /** The page's own sprites for tiles and food kinds, which win over a look's. */
  sprites?: Readonly<Record<string, Sprite>>;
  /** Drawings that belong to no mode. They lie over the snakes, and under what the looks draw there. */
  overlays?: readonly Draw<undefined>[];
}

const partsOf = (look: Appearance): unknown[] =>
  [
    [look.theme, look.smooth, look.looks, look.overlays],
    [look.headSprite, look.bodySprite, look.bendSprite, look.tailSprite, look.foodSprite],
  ].flat(2);

/** Whether two appearances are the same, their `sprites` aside. */
export const areAlike = (a: Appearance, b: Appearance): boolean =>
  isSameList(partsOf(a), partsOf(b));
