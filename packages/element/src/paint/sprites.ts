import type { GameView } from '@snake/core';
import type { Draw, PaintSprite, Sprite } from '../modes/drawing.js';
import type { Look } from '../modes/look.js';
import type { Appearance } from './appearance.js';

/** A sprite that can be drawn: a loaded image, an emoji or a function. */
export type ReadySprite = HTMLImageElement | string | PaintSprite;

export const isUrl = (sprite: string) => /[a-z./]/i.test(sprite);

/** Tells of a mistake in an attribute, or in a look of the `mode` attribute. */
export type OnError = (attribute: string, value: unknown, message: string) => void;

/** The page's sprites for a snake. */
export interface Outfit extends Readonly<
  Partial<Record<'head' | 'body' | 'bend' | 'tail', ReadySprite>>
> {
  /** Whether they turn and join up. Otherwise the body's stands upright in each cell. */
  readonly isSkin?: boolean;
}

/** The sprites of an appearance that have loaded, and its functions that have not failed. */
export interface Artwork extends Outfit {
  readonly food?: ReadySprite;
  /** For tiles and food kinds. */
  readonly named: ReadonlyMap<string, ReadySprite>;
  /** The overlays, and then a look for each of the game's modes. */
  readonly looks: readonly {
    readonly mode?: string;
    readonly under?: Draw<unknown>;
    readonly over?: Draw<unknown>;
    readonly isHollow?: Look['isHollow'];
  }[];
}

/** Loads the pictures of a page and of its modes, each once, and sets aside those that fail. */
export class SpriteCache {
  /** By attribute and URL. An image that is still loading, or failed to, has none. */
  #images = new Map<string, HTMLImageElement | undefined>();
  readonly #failed = new WeakSet();
  readonly #onChange: () => void;
  readonly #onError: OnError;

  constructor(onChange: () => void, onError: OnError) {
    this.#onChange = onChange;
    this.#onError = onError;
  }

  /** Gathers what is ready, starts to load the rest, and forgets the images that are no longer used. */
  artworkOf({ options }: GameView, appearance: Appearance): Artwork {
    const { looks = [], overlays = [] } = appearance;
    const known = this.#images;
    const images = (this.#images = new Map<string, HTMLImageElement | undefined>());
    const ready = (attribute: string, sprite?: Sprite, name = '') => {
      if (typeof sprite !== 'string') return this.#guard(attribute, `the sprite "${name}"`, sprite);
      if (!isUrl(sprite)) return sprite || undefined;
      const key = `${attribute} ${sprite}`;
      if (!known.has(key) && !images.has(key)) this.#load(key, attribute, sprite);
      images.set(key, known.get(key));
      return known.get(key);
    };

    const named = new Map<string, ReadySprite>();
    for (const owner of [...looks, appearance])
      for (const [name, source] of Object.entries(owner.sprites ?? {})) {
        const sprite = ready(owner === appearance ? 'sprites' : 'mode', source, name);
        if (sprite) named.set(name, sprite);
      }
    const { bendSprite, tailSprite } = appearance;
    const body = ready('body-sprite', appearance.bodySprite);
    const bend = ready('bend-sprite', bendSprite);
    const tail = ready('tail-sprite', tailSprite);
    return {
      named,
      body,
      bend,
      tail,
      isSkin: !!((bendSprite ?? tailSprite) && (body ?? bend ?? tail)),
      head: ready('head-sprite', appearance.headSprite),
      food: ready('food-sprite', appearance.foodSprite),
      looks: [
        ...overlays.map((over) => ({ over: over as Draw<unknown> })),
        ...looks.map(({ draw, isHollow }, index) => {
          const sides = typeof draw === 'function' ? { over: draw } : draw;
          return {
            mode: options.modes?.[index]?.name,
            under: this.#guard('mode', 'draw.under', sides?.under),
            over: this.#guard('mode', 'draw', sides?.over),
            isHollow: this.#guard('mode', 'isHollow', isHollow),
          };
        }),
      ],
    };
  }

  /** Makes a function safe to call in a frame. Once it has thrown, it is reported and left out. */
  #guard<All extends unknown[], Result>(
    attribute: string,
    name: string,
    call?: (...all: All) => Result,
  ): ((...all: All) => Result | undefined) | undefined {
    if (typeof call !== 'function' || this.#failed.has(call)) return undefined;
    return (...all) => {
      try {
        if (!this.#failed.has(call)) return call(...all);
      } catch (error) {
        this.#failed.add(call);
        this.#onError(
          attribute,
          call,
          `${attribute}: ${name} is ignored: it threw ${String(error)}`,
        );
        // It may have left the context in any state, so all is painted anew.
        queueMicrotask(this.#onChange);
      }
      return undefined;
    };
  }

  #load(key: string, attribute: string, url: string): void {
    const image = new Image();
    image.onload = image.onerror = (event) => {
      if (!this.#images.has(key)) return;
      if ((event as Event).type === 'error')
        this.#onError(
          attribute,
          url,
          `${attribute}="${url}" is ignored: expected an image that loads`,
        );
      else this.#images.set(key, image);
      this.#onChange();
    };
    image.src = url;
  }
}
