// Laying a stage over its tag.
import type { Attributes } from '../../settings/properties.js';
import { ruleAttributes } from './read-stage.js';

export const without = <Fields extends object>(fields: Fields, names: readonly string[]): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name))) as Fields;

/** The names under which the tag may have said something that the stage says otherwise. */
function overruledBy({ rules, ...attributes }: Attributes): string[] {
  const said = Object.keys({ ...attributes, ...rules });
  const spellings = Object.entries(ruleAttributes).map(([name, options]) => [name, ...options]);
  const names = spellings.filter((each) => each.some((name) => said.includes(name))).flat();
  // A map is a whole board, so neither goes with a size or a maze that was meant for the other.
  if (names.includes('map')) return [...names, 'gridSize', 'cols', 'rows', 'maze', 'start'];
  return names.includes('gridSize') || names.includes('maze') ? [...names, 'map'] : names;
}

/** The stage wins over the tag, whichever of them says a thing by an attribute or in `rules`. */
export function layOver(tag: Attributes, stage: Attributes): Attributes {
  const overruled = overruledBy(stage);
  const rules = tag.rules && { ...without(tag.rules, overruled), ...stage.rules };
  return { ...without(tag, overruled), ...stage, ...(rules && { rules }) };
}
