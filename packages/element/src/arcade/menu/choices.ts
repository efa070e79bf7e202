import type { ResolvedOptions } from '@snake/core';
import { modeNamed } from '../../modes/registry.js';
import { parsers } from '../../settings/decorators.js';
import type { MenuSection } from '../../settings/parsers.js';
import type { Settings } from '../../settings/presets.js';
import { createMatch, type Box } from '../../settings/rules.js';

/** The sections that bring rules of their own, in place of the page's and the player's. */
export type Course = 'daily' | 'journey';

/** The sections that stand for an attribute. */
export type Section = Exclude<MenuSection, Course>;

/** What the player has picked where it differs from the page's, as that attribute's text. */
export type Choices = Partial<Record<MenuSection, string>>;

/** Each section's value in a game, as attribute text. */
export type Values = Readonly<Record<Section, string>>;

export const attributeOf = (section: Section) => (section === 'size' ? 'gridSize' : section);

export const namesIn = (text: string): string[] => text.split(' ').filter(Boolean);

/** Some settings, and what comes of them. */
export interface Trial {
  readonly settings: Settings;
  /** How many of them would be ignored. */
  readonly refusals: number;
  readonly options: ResolvedOptions;
  readonly values: Values;
}

export function valuesOf(options: ResolvedOptions, people: number, settings: Settings): Values {
  const { cols, rows, tickMs, food, players, modes = [] } = options;
  return {
    mode: modes.map(({ name }) => name).join(' '),
    speed: `${tickMs}ms`,
    size: settings.gridSize === 'fill' && !settings.variant ? 'fill' : `${cols}x${rows}`,
    food: `${food}`,
    theme: settings.theme,
    opponents: `${players - people}`,
  };
}

/** Makes a game, so it is for a choice that has been picked, and not for each that is on offer. */
export function tryOut(settings: Settings, box?: Box): Trial {
  let refusals = 0;
  const { game, people } = createMatch(settings, box, () => refusals++);
  const { options } = game;
  return { settings, refusals, options, values: valuesOf(options, people, settings) };
}

/** Stored text that is no value of its attribute changes nothing. */
function withChoice(settings: Settings, section: Section, text: string): Settings {
  const attribute = attributeOf(section);
  let value;
  try {
    value = parsers.get(attribute)?.(text);
  } catch {
    return settings;
  }
  if (section !== 'mode') return { ...settings, [attribute]: value };
  // The choice may have been made on a page that has more modes.
  const modes = (value as string[]).flatMap((name) => modeNamed(name) ?? []);
  return { ...settings, mode: modes.map(({ name }) => name), modes, missingModes: [] };
}

/** The board comes first, since it decides what there is room for. */
export const sectionsInTurn = ['size', 'opponents', 'food', 'speed', 'theme', 'mode'] as const;

/** The page's settings with each choice that its menu offers, and that works on it. */
export function applyChoices(page: Trial, choices: Choices, box?: Box): Trial {
  const made = sectionsInTurn.flatMap((section) => {
    const text = choices[section];
    return text !== undefined && page.settings.menu?.includes(section) ? { section, text } : [];
  });
  const attempt = (before: Trial, some: typeof made) => {
    const settings = some.reduce(
      (each, { section, text }) => withChoice(each, section, text),
      before.settings,
    );
    const trial = settings === before.settings ? before : tryOut(settings, box);
    return trial.refusals > before.refusals ? undefined : trial;
  };
  return attempt(page, made) ?? made.reduce((trial, one) => attempt(trial, [one]) ?? trial, page);
}
