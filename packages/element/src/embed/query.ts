import { dispatch, warn } from '../events/dispatch.js';
import { dashed, parsers } from '../settings/decorators.js';
import type { AttributeName } from '../settings/properties.js';
import type { SnakeGame } from '../snake-game.js';
import { excessOf } from './limits.js';

const names = () => [...(parsers.keys() as Iterable<AttributeName>), 'lang' as const];

/** Sets the element's own attributes, and `lang`, from a query. One past a limit is reported instead. */
export async function applyQuery(query: URLSearchParams, game: HTMLElement): Promise<void> {
  for (const name of names()) {
    const attribute = dashed(name);
    const text = query.get(attribute);
    if (text === null) continue;
    const limit = await excessOf(name, text);
    if (limit)
      dispatch(game, warn(attribute, text, `${attribute} is ignored: embed.html allows ${limit}`));
    else game.setAttribute(attribute, text);
  }
}

/** Makes a bare `share` keep the parts of the query that set the game up, and no others. */
export function shareOwnQuery({ href, search }: Location, game: SnakeGame): void {
  const share = game.getAttribute('share');
  if (share === null || parsers.get('share')?.(share) !== '#') return;
  const known = names().map(dashed);
  const parts = search.slice(1).split('&');
  const query = parts.filter((part) => known.includes(part.replace(/=.*/, ''))).join('&');
  game.share = new URL(`?${query}`, href).href;
}
