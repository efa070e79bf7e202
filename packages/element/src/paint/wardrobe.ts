import type { Draw, Sprite } from '../modes/drawing.js';
import type { Look } from '../modes/look.js';
import type { ThemeName } from '../theme/themes.js';
import type { ReadySprite, Sprites } from './sprites.js';

/** How a game is to look, beyond the colours that CSS gives it. */
export interface Appearance {
  theme: ThemeName | 'auto';
  smooth: boolean;
  headSprite?: string;
  bodySprite?: string;
  foodSprite?: string;
  /** The looks of the game's modes, in the order in which the modes run. */
  looks?: readonly Look[];
  /** The page's own sprites for tiles and food kinds, which win over a look's. */
  sprites?: Readonly<Record<string, Sprite>>;
  /** Drawings that belong to no mode. They lie over the snakes, and under what the looks draw there. */
  overlays?: readonly Draw<undefined>[];
}

interface ReadyLook extends Pick<Look, 'isHollow'> {
  readonly under?: Draw<unknown>;
  readonly over?: Draw<unknown>;
}

/** The sprites that have loaded, and the functions that have not failed. */
export interface Wardrobe {
  readonly head?: ReadySprite;
  readonly body?: ReadySprite;
  readonly food?: ReadySprite;
  /** For tiles and food kinds. */
  readonly named: ReadonlyMap<string, ReadySprite>;
  readonly looks: readonly ReadyLook[];
  readonly overlays: readonly Draw<undefined>[];
}

/** Gathers an appearance's sprites, and starts to load those that are not ready. */
export function wardrobeOf(appearance: Appearance, sprites: Sprites): Wardrobe {
  const named = new Map<string, ReadySprite>();
  sprites.sweep();
  for (const owner of [...(appearance.looks ?? []), appearance])
    for (const [name, source] of Object.entries(owner.sprites ?? {})) {
      const sprite = sprites.get(owner === appearance ? 'sprites' : 'mode', source, name);
      if (sprite) named.set(name, sprite);
    }
  const [head, body, food] = (['head', 'body', 'food'] as const).map((role) =>
    sprites.get(`${role}-sprite`, appearance[`${role}Sprite`]),
  );
  const looks = (appearance.looks ?? []).map(({ draw, isHollow }) => {
    const { under, over } =
      typeof draw === 'function' ? { over: draw, under: undefined } : (draw ?? {});
    return {
      under: sprites.guard('mode', 'draw.under', under),
      over: sprites.guard('mode', 'draw', over),
      isHollow: sprites.guard('mode', 'isHollow', isHollow),
    };
  });
  return { head, body, food, named, looks, overlays: appearance.overlays ?? [] };
}
