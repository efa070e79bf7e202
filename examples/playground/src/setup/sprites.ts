import { entriesOf, type Attribute, type Setup } from './attributes.js';

export const isSprite = (name: Attribute): boolean => name.endsWith('-sprite');

/** Only what is surely not fetched passes: emoji, and images that are written out in the URL. */
const isSelfContained = (sprite: string) =>
  /^(?:\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{RI}|\u200d|\ufe0f)*$|^data:image\//u.test(
    sprite.trim(),
  );

/** Splits a stranger's set-up, since fetching its images would tell their host who is looking. */
export function withholdImages(shared: Setup): [safe: Setup, withheld: Setup] {
  const entries = entriesOf(shared);
  const images = entries.filter(([name, text]) => isSprite(name) && !isSelfContained(text));
  const rest = entries.filter((entry) => !images.includes(entry));
  return [Object.fromEntries(rest), Object.fromEntries(images)];
}
