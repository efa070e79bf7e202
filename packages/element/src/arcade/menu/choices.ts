import { modeNamed } from '../../modes/registry.js';
import { parsers } from '../../settings/decorators.js';
import type { MenuSection } from '../../settings/parsers.js';
import type { Settings } from '../../settings/presets.js';
import { createMatch, type Box } from '../../settings/rules.js';

/** The sections that stand for an attribute. */
export type Section = Exclude<MenuSection, 'daily'>;

/** What the player has picked where it differs from the page's, as that attribute's text. */
export type Choices = Readonly<Partial<Record<MenuSection, string>>>;

export const attributeOf = (section: Section) => (section === 'size' ? 'gridSize' : section);

/** Some settings, and what comes of them. */
export interface Trial {
  readonly settings: Settings;
  /** How many of them would be ignored. */
  readonly refusals: number;
  /** Each section's value in the game that they give, as attribute text. */
  readonly values: Readonly<Record<Section, string>>;
}

function tryOut(settings: Settings, box?: Box): Trial {
  let refusals = 0;
  const { game, people } = createMatch(settings, box, () => refusals++);
  const { cols, rows, tickMs, food, players, modes = [] } = game.options;
  const values = {
    mode: modes.map(({ name }) => name).join(' '),
    speed: `${tickMs}ms`,
    size: settings.gridSize === 'fill' ? 'fill' : `${cols}x${rows}`,
    food: `${food}`,
    theme: settings.theme,
    opponents: `${players - people}`,
  };
  return { settings, refusals, values };
}

function withChoice(settings: Settings, section: Section, text: string): Settings {
  const attribute = attributeOf(section);
  const value = parsers.get(attribute)?.(text);
  if (section !== 'mode') return { ...settings, [attribute]: value };
  // The choice may have been made on a page that has more modes.
  const modes = (value as string[]).flatMap((name) => modeNamed(name) ?? []);
  return { ...settings, mode: modes.map(({ name }) => name), modes, missingModes: [] };
}

/** Tries one more choice. Gives nothing if it does not go with the rest. */
export function tryChoice(
  before: Trial,
  section: Section,
  text: string,
  box?: Box,
): Trial | undefined {
  try {
    const trial = tryOut(withChoice(before.settings, section, text), box);
    return trial.refusals > before.refusals ? undefined : trial;
  } catch {
    // Stored text that is no value of this attribute.
    return undefined;
  }
}

/** The board comes first, since it decides what there is room for. */
export const sectionsInTurn = ['size', 'opponents', 'food', 'speed', 'theme', 'mode'] as const;

/** The page's settings with each choice that its menu offers, and that works on it. */
export function applyChoices(page: Settings, choices: Choices, box?: Box): Trial {
  let trial = tryOut(page, box);
  for (const section of sectionsInTurn) {
    const text = choices[section];
    if (text === undefined || !page.menu?.includes(section)) continue;
    trial = tryChoice(trial, section, text, box) ?? trial;
  }
  return trial;
}
