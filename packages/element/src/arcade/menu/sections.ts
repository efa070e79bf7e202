// What each section of the menu lists, and what a pick there does.
import type { TemplateResult } from 'lit';
import type { Words } from '../../text/words.js';
import { modeRule } from '../../view/mode-words.js';
import { outlines } from '../icons.js';
import { namesIn, type Course, type Section, type Values } from './choices.js';
import type { Menu } from './menu.js';
import { nameOf } from './names.js';
import type { Obstacle } from './obstacles.js';
import { modeGroups, toggled, valuesOnOffer } from './options.js';
import { outlined, pictureOf } from './pictures.js';

/** One thing that can be picked. */
export interface Option {
  readonly name: string;
  readonly picture: TemplateResult;
  /** What it does, where its name does not say. */
  readonly detail?: string;
  /** What the player has earned with it. */
  readonly badge?: TemplateResult;
  /** Absent for something that is done, and does not stay picked. */
  readonly isChosen?: boolean;
  readonly obstacle?: Obstacle;
  readonly pick: () => void;
}

export type Group = readonly [heading: string, options: readonly Option[]];

function modeOptions(words: Words, menu: Menu, chosen: string): Group[] {
  const option = (name: string, next: string, detail: string): Option => ({
    name: nameOf(words, 'mode', name),
    picture: pictureOf('mode', name),
    detail,
    isChosen: name ? namesIn(chosen).includes(name) : !chosen,
    obstacle: menu.obstacleTo('mode', next),
    pick: () => menu.pick('mode', next),
  });
  const shuffle = {
    name: words.word('arcade.shuffle'),
    picture: outlined(outlines.dice),
    detail: words.word('arcade.shuffleRule'),
    pick: () => menu.shuffle(),
  };
  return [
    ['', [option('', '', words.word('arcade.classicRule')), shuffle]],
    ...modeGroups().map(([group, names]): Group => [
      words.word(`arcade.${group}`),
      names.map((name) =>
        option(name, menu.course ? name : toggled(chosen, name), modeRule(words, name)),
      ),
    ]),
  ];
}

/** The switch that turns a course on and off. */
export const courseOption = (words: Words, menu: Menu, course: Course, detail: string): Option => ({
  name: words.word(`arcade.${course}`),
  picture: outlined(outlines[course]),
  detail,
  isChosen: menu.course === course,
  pick: () => menu.follow(menu.course === course ? undefined : course),
});

/** The options of a section that stands for an attribute, given the values on show. */
export function optionsOf(words: Words, menu: Menu, section: Section, shown: Values): Group[] {
  const chosen = shown[section];
  if (section === 'mode') return modeOptions(words, menu, chosen);
  const options = valuesOnOffer(section, [menu.page.values[section], chosen]).map((value) => ({
    name: nameOf(words, section, value),
    picture: pictureOf(section, value),
    isChosen: value === chosen,
    obstacle: menu.obstacleTo(section, value),
    pick: () => menu.pick(section, value),
  }));
  return [['', options]];
}
