// The game's own Share makes links with `snake=REPLAY` in their fragment, or else in their query.
import { defaultSetup, type Setup } from './attributes.js';

export const holdsRace = ({ hash, search }: Location): boolean =>
  /[#?&]snake(=|%3D)/i.test(search + hash);

/** For a race that comes with no set-up. Only a game with `share` reads the address. */
export const raceSetup: Setup = { ...defaultSetup, share: '' };

/** This page's address, with no race and no fragment. */
export function bareAddress(): string {
  const address = new URL(location.href);
  address.hash = '';
  if (address.searchParams.has('snake')) address.searchParams.delete('snake');
  return address.href;
}
