import { dispatch, warn } from '../events/dispatch.js';
import { dashed, parsers } from '../settings/decorators.js';
import type { AttributeName } from '../settings/properties.js';
import { excessOf } from './limits.js';

const names = () => [...(parsers.keys() as Iterable<AttributeName>), 'lang' as const];

const isBareShare = (name: string, text: string) =>
  name === 'share' && parsers.get(name)?.(text) === '#';

/** Sets the element's own attributes, and `lang`, from a query. One past a limit is reported instead. */
export async function applyQuery(query: URLSearchParams, game: HTMLElement): Promise<void> {
  for (const name of names()) {
    const attribute = dashed(name);
    const text = query.get(attribute);
    if (text === null) continue;
    const limit = await excessOf(name, text);
    if (limit)
      dispatch(game, warn(attribute, text, `${attribute} is ignored: embed.html allows ${limit}`));
    else game.setAttribute(attribute, isBareShare(name, text) ? addressToShare(location) : text);
  }
}

/**
 * The address that the game's links should have: the page's own, with the parts of its query that set
 * the game up. Bare, `share` would leave them all out.
 */
function addressToShare({ href, search }: Location): string {
  const known = names().map(dashed);
  const parts = search.slice(1).split('&');
  const query = parts.filter((part) => known.includes(part.replace(/=.*/, ''))).join('&');
  return new URL(`?${query}`, href).href;
}
