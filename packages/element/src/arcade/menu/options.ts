// What each section of the menu offers.
import { knownModes } from '../../modes/registry.js';
import type { Box } from '../../settings/rules.js';
import { tryChoice, type Section, type Trial } from './choices.js';

export interface Option {
  /** A mode's name, or else the attribute's text. */
  readonly value: string;
  readonly isChosen: boolean;
  /** The section's text after a press. There is none if that does not go with the other choices. */
  readonly next?: string;
}

export const standardValues = {
  speed: ['200ms', '125ms', '80ms'],
  size: ['10x9', '17x15', '24x21'],
  food: ['1', '3', '5'],
  theme: ['auto', 'light', 'dark', 'lcd', 'neon', 'contrast'],
  opponents: ['0', '1', '2', '3'],
};

const namesIn = (text: string) => text.split(' ').filter(Boolean);

/** Slower speeds and smaller numbers come first. Words keep their places. */
const byMagnitude = (section: Section) => (a: string, b: string) =>
  (parseInt(a) - parseInt(b)) * (section === 'speed' ? -1 : 1) || 0;

function toggled(names: readonly string[], name: string): string {
  return (names.includes(name) ? names.filter((each) => each !== name) : [...names, name]).join(
    ' ',
  );
}

/** A section's options. The value that the page itself gives is always one of them. */
export function optionsOf(section: Section, chosen: Trial, pageValue: string, box?: Box): Option[] {
  const current = chosen.values[section];
  const ifItWorks = (text: string) => tryChoice(chosen, section, text, box) && text;
  if (section === 'mode') {
    const names = namesIn(current);
    return knownModes().map(({ name }) => ({
      value: name,
      isChosen: names.includes(name),
      next: ifItWorks(toggled(names, name)),
    }));
  }
  return [...new Set([...standardValues[section], pageValue, current])]
    .sort(byMagnitude(section))
    .map((value) => ({ value, isChosen: value === current, next: ifItWorks(value) }));
}

/** Two or three modes, drawn at random, that go with each other and with the other choices. */
export function randomMix(chosen: Trial, box?: Box): string {
  const left = knownModes().map(({ name }) => name);
  const size = Math.random() < 0.7 ? 2 : 3;
  const mix: string[] = [];
  while (left.length && mix.length < size) {
    const drawn = left.splice(Math.floor(Math.random() * left.length), 1);
    if (tryChoice(chosen, 'mode', [...mix, ...drawn].join(' '), box)) mix.push(...drawn);
  }
  return mix.join(' ');
}
