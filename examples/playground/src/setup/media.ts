// The images and sounds that a set-up would fetch.
import { BOARD_IMAGE, only, type Attribute, type Setup } from './attributes.js';
import { isGradient } from './board-image.js';

/** A sign with nothing of an address, or a written-out image. */
const isOwnPicture = (sprite: string) => /^[^a-z./\\]*$|^data:image\//i.test(sprite.trim());

/** The texts in an object. JSON that is not sound has none. */
function textsIn(json: string): string[] {
  try {
    return Object.values(JSON.parse(json.trim()) as object).filter(
      (each) => typeof each === 'string',
    );
  } catch {
    return [];
  }
}

/** False only where an attribute's text surely fetches nothing. */
export function mayFetch(name: Attribute, text: string): boolean {
  if (name === 'sounds') return textsIn(text).length > 0;
  if (name === 'sprites') return !textsIn(text).every(isOwnPicture);
  if (name === BOARD_IMAGE) return !isGradient(text);
  return name.endsWith('-sprite') && !isOwnPicture(text);
}

/** The attributes whose host would learn who is looking, if they were fetched. */
export const mediaIn = (setup: Setup): Setup => only(setup, mayFetch);
