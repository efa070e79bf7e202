// The format of a link that carries a run: `#snake=REPLAY`. Where the fragment is a router's, the
// run goes in the query.
import type { GameView } from '@snake/core';

const PARAMETER = 'snake';

/** Far above an hour's play, and within what browsers and messengers carry. */
export const LONGEST_RUN = 32_000;
const MOST_CELLS = 256 * 256;
const MOST_FOOD = 1000;

/** Whether a link may carry a game: played to its end, with no edit, on a board that any phone can draw. */
export const suitsLink = ({ result, edited, cols, rows, options }: GameView): boolean =>
  !!result && !edited && cols * rows <= MOST_CELLS && options.food <= MOST_FOOD;

/** The run that an address carries. */
export const runIn = ({ hash, search }: Location): string | undefined =>
  new URLSearchParams(hash.slice(1)).get(PARAMETER) ??
  new URLSearchParams(search).get(PARAMETER) ??
  undefined;

/** Where `share` points. Throws if that is not the address of a page. */
export function addressOf(share: string, page: Document): URL {
  // A frame with no address of its own has its parent's as a base.
  const here = /^(https?|file):/.test(page.URL) ? page.URL : page.baseURI;
  const address = share === '#' ? new URL(here) : new URL(share, page.baseURI);
  if (/^https?:$/.test(address.protocol) || here.startsWith(address.protocol)) return address;
  throw new TypeError('Not the address of a page');
}

/** An address with this run in it, or with none. */
export function linkTo(address: URL, run?: string): string {
  const link = new URL(address);
  const hasRoute = /^#[/!]/.test(link.hash);
  if (link.searchParams.has(PARAMETER)) link.searchParams.delete(PARAMETER);
  if (!hasRoute) link.hash = run ? `${PARAMETER}=${run}` : '';
  else if (run) link.searchParams.set(PARAMETER, run);
  return link.href;
}
