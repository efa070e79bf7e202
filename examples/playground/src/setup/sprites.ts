import { only, type Attribute, type Setup } from './attributes.js';

export const isSprite = (name: Attribute): boolean =>
  name.endsWith('-sprite') || name === 'sprites';

/** Only what is surely not fetched passes: a sign with nothing of an address, or a written-out image. */
const isSelfContained = (sprite: string) => /^[^a-z./\\]*$|^data:image\//i.test(sprite.trim());

/** The pictures that an attribute names. JSON that is not sound names none. */
function picturesIn(name: Attribute, text: string): string[] {
  if (name !== 'sprites') return [text];
  try {
    return Object.values(JSON.parse(text.trim()) as object).filter(
      (each) => typeof each === 'string',
    );
  } catch {
    return [];
  }
}

/** The sprites whose host would learn who is looking, if they were fetched. */
export const imagesIn = (setup: Setup): Setup =>
  only(setup, (name, text) => isSprite(name) && !picturesIn(name, text).every(isSelfContained));
