import type { PaintSprite, Sprite } from '../modes/drawing.js';

/** A sprite that can be drawn: a loaded image, an emoji or a function. */
export type ReadySprite = HTMLImageElement | string | PaintSprite;

export const isUrl = (sprite: string) => /[a-z./]/i.test(sprite);

/** Tells of a mistake in an attribute, or in a look of the `mode` attribute. */
export type OnError = (attribute: string, value: unknown, message: string) => void;

/** Loads the pictures of a page and of its modes, each once, and sets aside those that fail. */
export class Sprites {
  /** By attribute and URL. An image that is still loading, or failed to, has none. */
  #images = new Map<string, HTMLImageElement | undefined>();
  #before = this.#images;
  readonly #failed = new WeakSet();

  constructor(
    private readonly onChange: () => void,
    private readonly onError: OnError,
  ) {}

  /** Forgets the images that have not been asked for since the last call. */
  sweep(): void {
    this.#before = this.#images;
    this.#images = new Map();
  }

  /** Returns a sprite if it is ready, and otherwise loads it. Errors name its `attribute`. */
  get(attribute: string, sprite?: Sprite, name = ''): ReadySprite | undefined {
    if (typeof sprite !== 'string') return this.guard(attribute, `the sprite "${name}"`, sprite);
    if (!isUrl(sprite)) return sprite === '' ? undefined : sprite;
    const key = `${attribute} ${sprite}`;
    if (!this.#images.has(key)) {
      this.#images.set(key, this.#before.get(key));
      if (!this.#before.has(key)) this.#load(key, attribute, sprite);
    }
    return this.#images.get(key);
  }

  /** Makes a function safe to call in a frame. Once it has thrown, it is reported and left out. */
  guard<All extends unknown[], Result>(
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
        this.onError(
          attribute,
          call,
          `${attribute}: ${name} is ignored: it threw ${String(error)}`,
        );
        // It may have left the context in any state, so all is painted anew.
        queueMicrotask(this.onChange);
      }
      return undefined;
    };
  }

  #load(key: string, attribute: string, url: string): void {
    const image = new Image();
    image.onload = image.onerror = (event) => {
      if (!this.#images.has(key)) return;
      if ((event as Event).type === 'error')
        this.onError(
          attribute,
          url,
          `${attribute}="${url}" is ignored: expected an image that loads`,
        );
      else this.#images.set(key, image);
      this.onChange();
    };
    image.src = url;
  }
}
