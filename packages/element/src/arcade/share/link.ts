// The format of a link that carries a run: `#snake=REPLAY`. Where the page needs its fragment, for a
// router or an anchor, the run goes in the query.
import type { GameView } from '@snake/core';

/** Far above an hour's play, and within what browsers and messengers carry. */
export const LONGEST_RUN = 32_000;
/** A query goes to the server, and some servers refuse one of more than 2,048 characters. */
const LONGEST_QUERY = 2000;
const MOST_CELLS = 256 * 256;
const MOST_FOOD = 1000;

/**
 * The run's place in a query or a fragment. A router may have put `/` or `!` before it, and a mailer
 * may have escaped its `=`.
 */
const PARAMETER = /(^[#?][!/#]*|[?&#])snake(?:=|%3D)([^?&#]*)/i;

/** Whether a link may carry a game: begun, with no edit, on a board that any phone can draw. */
export const suitsLink = ({ tick, edited, cols, rows, options }: GameView): boolean =>
  tick > 0 && !edited && cols * rows <= MOST_CELLS && options.food <= MOST_FOOD;

/** The run that an address carries, less the line breaks and closing punctuation of a message. */
export function runIn({ hash, search }: Location): string | undefined {
  const found = (PARAMETER.exec(hash) ?? PARAMETER.exec(search))?.[2];
  if (found === undefined) return undefined;
  const unescaped = new URLSearchParams(`run=${found}`).get('run') ?? '';
  return /^[\w-]*[a-z\d]/i.exec(unescaped.replace(/\s/g, ''))?.[0] ?? '';
}

/** Takes the run out of a query or a fragment, and leaves the rest as it is spelled. */
function strip(part: string): string {
  const found = PARAMETER.exec(part);
  if (!found) return part;
  const [whole, lead = ''] = found;
  const after = part.slice(found.index + whole.length);
  const rest = after.startsWith('&') ? lead + after.slice(1) : lead.replace(/[?&#]$/, '') + after;
  return part.slice(0, found.index) + rest;
}

export function withoutRun(address: URL): URL {
  const bare = new URL(address);
  bare.search = strip(bare.search);
  bare.hash = strip(bare.hash);
  return bare;
}

/** A link to an address with this run in it, unless the run is too long for that. */
export function linkTo(address: URL, run: string): string | undefined {
  const link = withoutRun(address);
  if (!link.hash) {
    link.hash = `snake=${run}`;
    return run.length <= LONGEST_RUN ? link.href : undefined;
  }
  link.search += `${link.search && '&'}snake=${run}`;
  return link.search.length <= LONGEST_QUERY ? link.href : undefined;
}
