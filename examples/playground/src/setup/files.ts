import { isOn, type Setup } from './attributes.js';
import { languageFileFor } from './languages.js';
import { modeNames } from './modes.js';

/** A file that a visitor's page needs. */
export interface PageFile {
  /** Where it goes, from that page. */
  readonly path: string;
  /** As text, because the development server would rewrite a file that it serves by URL. */
  readonly read: () => Promise<string>;
}

const GAME: PageFile = {
  path: 'snake-game.min.js',
  read: async () => (await import('@snake/element/snake-game.min.js?raw')).default,
};

const ARCADE: PageFile = {
  path: 'snake-arcade.min.js',
  read: async () => (await import('@snake/element/snake-arcade.min.js?raw')).default,
};

export const EMBED_PAGE: PageFile = {
  path: 'embed.html',
  read: async () => (await import('@snake/element/embed.html?raw')).default,
};

function hasMode({ mode, rules = '' }: Setup): boolean {
  const [, inRules = ''] = /"modes"\s*:\s*\[([^\]]*)/.exec(rules) ?? [];
  const names = (mode ?? inRules).toLowerCase().split(/[^a-z]+/);
  return names.some((name) => modeNames.includes(name));
}

/** The smaller build, unless a set-up uses the arcade or one of its modes. */
export const buildFor = (setup: Setup): PageFile =>
  [setup.menu, setup.ghost, setup.share, setup.stages, setup.stage].some(isOn) || hasMode(setup)
    ? ARCADE
    : GAME;

export function scriptsFor(setup: Setup): PageFile[] {
  const language = languageFileFor(setup.lang);
  return language ? [buildFor(setup), language] : [buildFor(setup)];
}
