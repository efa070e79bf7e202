// The menu's sections and values, in words.
import type { MenuSection } from '../../settings/parsers.js';
import type { Words } from '../../text/words.js';
import { modeLabel } from '../../view/mode-words.js';
import { namesIn, type Section, type Values } from './choices.js';
import type { Obstacle } from './obstacles.js';
import { standardValues } from './options.js';

export const sectionName = (words: Words, section: MenuSection): string =>
  words.word(section === 'speed' || section === 'food' ? section : `arcade.${section}`);

const speedNames = ['slow', 'normal', 'fast'];

export function nameOf(words: Words, section: Section, value: string): string {
  const amount = parseInt(value);
  if (section === 'mode') {
    const labels = namesIn(value).map((name) => modeLabel(words, name));
    return labels.join(' + ') || words.word('arcade.classic');
  }
  if (section === 'speed') {
    const name = speedNames[standardValues.speed.indexOf(value)];
    return name ? words.word(`arcade.${name}`) : words.word('milliseconds', amount);
  }
  if (!amount) return words.word(`arcade.${amount === 0 ? 'none' : value}`) || value;
  const figures = value.split('x').map((figure) => words.number(Number(figure)));
  return figures.join('×');
}

/** The choices of a game, in a few words. A usual food or no opponents go without saying. */
export function summaryOf(words: Words, values: Values): string[] {
  const bare = (section: Section) => nameOf(words, section, values[section]);
  const named = (section: Section) => `${sectionName(words, section)}: ${bare(section)}`;
  return [
    bare('mode'),
    named('speed'),
    ...(values.size === 'fill' ? [] : [bare('size')]),
    ...(values.food === '1' ? [] : [named('food')]),
    ...(values.opponents === '0' ? [] : [named('opponents')]),
  ];
}

export function whyNot(words: Words, obstacle: Obstacle): string {
  if (typeof obstacle === 'string') return words.word(`arcade.${obstacle}`);
  return words.word('arcade.notWith', modeLabel(words, obstacle.mode));
}
