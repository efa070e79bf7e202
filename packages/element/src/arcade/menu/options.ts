// What each section of the menu offers.
import { knownModes } from '../../modes/registry.js';
import { namesIn, type Section, type Trial } from './choices.js';
import { obstacleTo } from './obstacles.js';

export const standardValues = {
  speed: ['200ms', '125ms', '80ms'],
  size: ['10x9', '17x15', '24x21'],
  food: ['1', '3', '5'],
  theme: ['auto', 'light', 'dark', 'lcd', 'neon', 'contrast'],
  opponents: ['0', '1', '2', '3'],
};

/** The built-in modes, by how much they ask of a player. */
const builtInGroups = {
  gentle: namesIn('zen holes phase magnet warp'),
  tricky: namesIn('walls keys gates wings flip arrows shields crates'),
  hard: namesIn('night dizzy mines statues spikes mirror arena'),
};

/** The names of all modes in their groups. Those that the page has added come last, as `more`. */
export function modeGroups(): [group: string, names: string[]][] {
  const builtIn = Object.values(builtInGroups).flat();
  const more = knownModes().flatMap(({ name }) => (builtIn.includes(name) ? [] : name));
  return Object.entries({ ...builtInGroups, more }).filter(([, names]) => names.length);
}

/** A section's values, slower and smaller ones first. Those in `others`, such as the page's own, are among them. */
export function valuesOnOffer(section: Exclude<Section, 'mode'>, others: string[]): string[] {
  const sign = section === 'speed' ? -1 : 1;
  return [...new Set([...standardValues[section], ...others])].sort(
    (a, b) => sign * (parseInt(a) - parseInt(b)) || 0,
  );
}

/** A list of modes with one added at its end, or taken out. */
export function toggled(text: string, name: string): string {
  const names = namesIn(text);
  const others = names.filter((each) => each !== name);
  return (others.length < names.length ? others : [...names, name]).join(' ');
}

/** Two or three modes, drawn at random, that go with each other and with the other choices. */
export function randomMix(chosen: Trial): string {
  const left = knownModes().map(({ name }) => name);
  const size = Math.random() < 0.7 ? 2 : 3;
  const mix: string[] = [];
  while (left.length && mix.length < size) {
    const drawn = left.splice(Math.floor(Math.random() * left.length), 1);
    if (!obstacleTo('mode', [...mix, ...drawn].join(' '), chosen)) mix.push(...drawn);
  }
  return mix.join(' ');
}
