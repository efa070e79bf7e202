import { attributes, only, type Attribute, type Setup } from './attributes.js';
import { mediaIn } from './media.js';

/** All that a visitor has made or brought. It is plain JSON, and every change makes a new one. */
export interface Work {
  /** What the snippet embeds. It never holds a replay. */
  readonly setup: Setup;
  /** Images and sounds that came in a link, and wait for the visitor's consent to be fetched. */
  readonly withheld: Setup;
  /** What has made room for a preset, and comes back when the preset goes. */
  readonly setAside: Setup;
  /** The maps that Undo and Redo lead to, nearest last. An empty text is no map. */
  readonly maps: Readonly<Record<Step, readonly string[]>>;
}

export type Step = 'undo' | 'redo';

const MAX_UNDOS = 200;

/** Single attributes win over a preset, so picking one would otherwise seem to do nothing. */
const isPresetsOwn = (name: Attribute) => ['grid-size', 'speed', 'theme'].includes(name);

export const differences = (one: Setup, other: Setup): Attribute[] =>
  attributes.filter((name) => one[name] !== other[name]);

/** Work that begins from a link. It has nothing to undo. */
export function opened(setup: Setup): Work {
  const withheld = mediaIn(setup);
  return {
    setup: only(setup, (name) => !(name in withheld)),
    withheld,
    setAside: {},
    maps: { undo: [], redo: [] },
  };
}

function roomForPreset({ setup, setAside }: Work, change: Setup): Pick<Work, 'setup' | 'setAside'> {
  if (!('preset' in change)) return { setup, setAside };
  const own = { ...setAside, ...only(setup, isPresetsOwn) };
  if (!change.preset) return { setup: { ...setup, ...own }, setAside: {} };
  return { setup: only(setup, (name) => !isPresetsOwn(name)), setAside: own };
}

/** Sets some attributes, and removes those given as `undefined`. */
export function edited(work: Work, change: Setup): Work {
  const room = roomForPreset(work, change);
  const setup = only({ ...room.setup, ...change }, (name) => name !== 'replay');
  const changed = differences(work.setup, setup);
  return {
    setup,
    withheld: only(work.withheld, (name) => !changed.includes(name)),
    setAside: room.setAside,
    maps: changed.includes('map')
      ? { undo: [...work.maps.undo, work.setup.map ?? ''].slice(-MAX_UNDOS), redo: [] }
      : work.maps,
  };
}

/** Starts again from another set-up. Undo still brings the map back. */
export function replaced(work: Work, setup: Setup): Work {
  const nothing = Object.fromEntries(attributes.map((name) => [name, undefined]));
  return { ...edited(work, { ...nothing, ...setup }), withheld: {} };
}

/** Takes one step back or forth through the maps, if there is one. */
export function stepped(work: Work, step: Step): Work {
  const map = work.maps[step].at(-1);
  if (map === undefined) return work;
  const back = step === 'undo' ? 'redo' : 'undo';
  return {
    ...edited(work, { map: map || undefined }),
    maps: {
      ...work.maps,
      [step]: work.maps[step].slice(0, -1),
      [back]: [...work.maps[back], work.setup.map ?? ''],
    },
  };
}
