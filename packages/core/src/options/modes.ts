import {
  callable,
  expected,
  flag,
  list,
  messageOf,
  number,
  object,
  oneOf,
  record,
  refuseRepeats,
  text,
  whole,
  type Check,
} from '../check/checks.js';
import { refuse } from '../check/error.js';
import type { EarlierVersion, Mode, TileKind } from '../types/mode.js';

export const MAX_MODES = 64;
const MAX_VERSIONS = 1000;

/** How JSON and stored games name a mode. */
export const labelOf = ({ name, version }: Mode): string => `${name}@${version}`;

/**
 * Infers the types of a mode's `state` and tile names. The mode that it returns is frozen, and its
 * JSON is its name and version.
 */
/* @__NO_SIDE_EFFECTS__ */
export function defineMode<State = undefined, Tile extends string = never>(
  mode: Mode<State, Tile>,
): Mode<State, Tile> {
  return Object.freeze(
    Object.defineProperty({ ...mode }, 'toJSON', { value: () => labelOf(mode) }),
  );
}

/** Whether each player has a twin that copies its moves through the centre of the board. */
export const isMirrored = ({ modes }: { readonly modes?: readonly Mode[] }): boolean =>
  !!modes?.some(({ twin }) => twin === 'mirrored');

/** Says which mode a mistake is in. */
export function inMode<T>(name: unknown, check: () => T): T {
  try {
    return check();
  } catch (error) {
    const which = typeof name === 'string' ? `"${name}"` : 'a mode';
    return refuse('modes', `has a mistake in ${which}: ${messageOf(error)}`);
  }
}

const checkTile = record<TileKind>({ solid: flag, temporary: flag }, 0);

/** Returns it as it is, since a copy would drop the members that it sets to `undefined`. */
function checkEarlier(value: unknown, path: string): EarlierVersion {
  checkShape({ ...object(value, path), name: path });
  return value as EarlierVersion;
}

const checkShape: (value: unknown) => Mode = record<Mode>(
  {
    name: (name, path) =>
      typeof name === 'string' && /^[^\s@]{1,64}$/.test(name)
        ? name
        : expected(path, '1 to 64 characters, with no space or @', name),
    version: whole(0, 1e9),
    earlier: list(checkEarlier, 0, MAX_VERSIONS),
    priority: number(-1e9, 1e9),
    options: object,
    snacks: list(text(64), 0, 64),
    overlaps: flag,
    twin: oneOf<Mode['twin']>([true, false, 'mirrored']),
    tiles: (tiles, path) => {
      const kinds = object(tiles, path) as Record<string, TileKind>;
      for (const name in kinds) checkTile(kinds[name], `${path}.${name}`);
      return kinds;
    },
    refuses: callable,
    state: callable,
    setup: callable,
    steer: callable,
    judge: callable,
    afterTick: callable,
    goals: callable,
  },
  2,
  'mode',
);

/** Throws a `SnakeError` that names the mistake, unless a value has the shape of a mode. */
export const checkMode = (value: unknown, path = 'mode'): Mode => {
  if (typeof value === 'string') expected(path, 'the mode itself, as defineMode returns it', value);
  const mode = inMode((value as Partial<Mode> | undefined)?.name, () => checkShape(value));
  return Object.hasOwn(value as Mode, 'toJSON') ? (value as Mode) : defineMode(mode);
};

/** Puts the modes in the order in which they run. An empty list is the same as none. */
export const checkModes: Check<readonly Mode[] | undefined> = (value, path) => {
  const modes = [...list(checkMode, 0, MAX_MODES)(value, path)];
  refuseRepeats(
    path,
    modes.map(({ name }) => name),
  );
  modes.sort((a, b) => (a.priority ?? 0) - (b.priority ?? 0) || (a.name < b.name ? -1 : 1));
  return modes.length ? Object.freeze(modes) : undefined;
};
