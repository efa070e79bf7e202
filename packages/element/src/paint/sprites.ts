/** A loaded image, or an emoji. */
export type Sprite = HTMLImageElement | string;

/** The things that a sprite can stand for. */
export type Role = 'head' | 'body' | 'food';

/** The page's own pictures. One that is still loading, or failed to, is absent. */
export class Sprites {
  readonly ready: Partial<Record<Role, Sprite>> = {};
  readonly #sources: Partial<Record<Role, string>> = {};

  constructor(
    private readonly onLoad: () => void,
    private readonly onError: (attribute: string, url: string) => void,
  ) {}

  set(role: Role, source = ''): void {
    if (source === this.#sources[role]) return;
    this.#sources[role] = source;
    const isUrl = /[a-z./]/i.test(source);
    this.ready[role] = isUrl || !source ? undefined : source;
    if (!isUrl) return;
    const image = new Image();
    image.onload = image.onerror = (event) => {
      if (source !== this.#sources[role]) return;
      if ((event as Event).type === 'error') this.onError(`${role}-sprite`, source);
      else this.ready[role] = image;
      this.onLoad();
    };
    image.src = source;
  }
}
