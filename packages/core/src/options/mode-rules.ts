import { isSameJson } from '../check/checks.js';
import { refuse } from '../check/error.js';
import { isOrdinaryKind } from '../definitions/ordinary.js';
import type { Mode } from '../types/mode.js';
import type { FoodKind, GameOptions } from '../types/options.js';
import { inMode } from './modes.js';
import { checkOptions, defaults } from './schema.js';

/** Joins what the modes say about each key. What the caller says stands; a dispute is refused. */
function join<T>(
  modes: readonly Mode[],
  entriesOf: (mode: Mode) => [string, T][],
  given: [string, T][] = [],
): Map<string, T> {
  const joined = new Map(given);
  const authors = new Map<string, string>();
  for (const mode of modes) {
    for (const [key, value] of entriesOf(mode)) {
      const author = authors.get(key);
      if (!joined.has(key)) {
        joined.set(key, value);
        authors.set(key, mode.name);
      } else if (author && !isSameJson(value, joined.get(key))) {
        refuse('modes', `"${author}" and "${mode.name}" disagree about ${key}`);
      }
    }
  }
  return joined;
}

const optionsOf = ({ name, options = {} }: Mode): GameOptions =>
  inMode(name, () =>
    'seed' in options || 'modes' in options
      ? refuse('options', 'cannot hold seed or modes')
      : checkOptions(options),
  );

const kindsIn = ({ foodKinds = [] }: GameOptions): [string, FoodKind][] =>
  foodKinds.map((food) => [food.kind, food]);

/** The caller's options, with those that its modes bring. */
export function withModeOptions(given: GameOptions, modes: readonly Mode[]): GameOptions {
  const rulesOf = (mode: Mode) => Object.entries<unknown>({ ...optionsOf(mode), foodKinds: [] });
  const rules = join(modes, rulesOf, Object.entries(given));
  const kinds = join(modes, (mode) => kindsIn(optionsOf(mode)), kindsIn(given));
  const brought = [...kinds.values()].filter((kind) => !given.foodKinds?.includes(kind));
  // The usual food stays, unless the caller or a mode brings an ordinary kind in its place.
  const hasUsual = !brought.some((food) => isOrdinaryKind(food) || food.kind === 'apple');
  const own = given.foodKinds ?? (hasUsual ? defaults.foodKinds : []);
  return { ...Object.fromEntries(rules), foodKinds: [...own, ...brought] };
}

/** Whether each of the modes' tiles is solid, by its name. */
export const tileKindsOf = (modes: readonly Mode[]): Map<string, boolean> =>
  join(modes, ({ tiles = {} }) =>
    Object.entries(tiles).map(([name, { solid }]) => [name, !!solid]),
  );
