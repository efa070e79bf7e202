// The board's image is the one part of a set-up that is a style, and no attribute.
import { BOARD_IMAGE, entriesOf, type Setup } from './attributes.js';

/** One or more gradients, with nothing in them that could name a file or end the declaration. */
export const isGradient = (text: string): boolean =>
  /^\s*[a-z-]*gradient\([\w\s#%.,()/-]*\)\s*$/i.test(text) && !/url|src|image|var/i.test(text);

function cssImage(text: string): string {
  if (isGradient(text)) return text.trim();
  const address = text.trim().replace(/^url\(\s*(["']?)(.*?)\1\s*\)$/i, '$2');
  return `url(${JSON.stringify(address)})`;
}

/** A set-up as the names and texts that its tag has in HTML. */
export const htmlAttributesOf = (setup: Setup): [name: string, text: string][] =>
  entriesOf(setup).map(([name, text]) =>
    name === BOARD_IMAGE ? ['style', `${name}: ${cssImage(text)}`] : [name, text],
  );
