import { dispatch, warn } from '../events/dispatch.js';
import { dashed, parsers } from '../settings/decorators.js';
import type { AttributeName } from '../settings/properties.js';
import { excessOf } from './limits.js';

/** Sets the element's own attributes, and `lang`, from a query. One past a limit is reported instead. */
export async function applyQuery(query: URLSearchParams, game: HTMLElement): Promise<void> {
  for (const name of [...(parsers.keys() as Iterable<AttributeName>), 'lang' as const]) {
    const attribute = dashed(name);
    const text = query.get(attribute);
    if (text === null) continue;
    const limit = await excessOf(name, text);
    if (limit)
      dispatch(game, warn(attribute, text, `${attribute} is ignored: embed.html allows ${limit}`));
    else game.setAttribute(attribute, text);
  }
}
