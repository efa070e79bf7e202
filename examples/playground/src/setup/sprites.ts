import { only, type Attribute, type Setup } from './attributes.js';

export const isSprite = (name: Attribute): boolean => name.endsWith('-sprite');

/** Only what is surely not fetched passes: a sign with nothing of an address, or a written-out image. */
const isSelfContained = (sprite: string) => /^[^a-z./\\]*$|^data:image\//i.test(sprite.trim());

/** The sprites whose host would learn who is looking, if they were fetched. */
export const imagesIn = (setup: Setup): Setup =>
  only(setup, (name, text) => isSprite(name) && !isSelfContained(text));
