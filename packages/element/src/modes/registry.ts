import { checkMode, SnakeError, type GameView, type Mode } from '@snake/core';
import { Addition } from '../additions/additions.js';
import type { Look } from './look.js';

interface Registered {
  readonly mode: Mode;
  readonly look: Look;
}

const registry = new Addition<readonly Registered[]>('modes');
const registered = () => registry.value ?? [];

const isNamed = (name: string) => (each: Registered) =>
  each.mode.name.toLowerCase() === name.toLowerCase();

/**
 * Lets every `<snake-game>` use a mode, by its name. It may come before or after the tags that
 * name it, and replaces an earlier mode of that name.
 */
export function registerMode(mode: Mode, look: Look = {}): void {
  const { name } = checkMode(mode);
  if (typeof look !== 'object') {
    throw new SnakeError(
      'invalid',
      'look',
      `The look of "${name}" must be an object, such as { label }`,
    );
  }
  const others = registered().filter((each) => !isNamed(name)(each));
  registry.set([...others, { mode, look: { ...look } }]);
}

/** The modes that a stored game may use: the registered ones, and any others of these. */
export function knownModes(others?: unknown): Mode[] {
  const extra = [others ?? []]
    .flat()
    .filter((mode): mode is Mode => typeof (mode as Mode | null)?.name === 'string');
  return [...registered().map(({ mode }) => mode), ...extra.filter(({ name }) => !modeNamed(name))];
}

/** Every version of a mode, each as a mode of its own, oldest first. */
export const versionsOf = (mode: Mode): Mode[] =>
  [mode, ...(mode.earlier ?? []).map((old) => ({ ...mode, ...old }))].sort(
    (a, b) => a.version - b.version,
  );

/** The mode of a name, or of a name and any of its versions, such as `zen@1`. It is always the newest. */
export function modeNamed(text: string): Mode | undefined {
  const [name = '', version] = text.split('@');
  const mode = registered().find(isNamed(name))?.mode;
  if (!mode || version === undefined) return mode;
  return versionsOf(mode).some((each) => `${each.version}` === version) ? mode : undefined;
}

export const lookOf = (name: string): Look => registered().find(isNamed(name))?.look ?? noLook;
const noLook: Look = {};

/** The looks of a game's modes, in the order in which the modes run. */
export const looksOf = ({ options }: GameView): Look[] =>
  options.modes?.map(({ name }) => lookOf(name)) ?? [];
