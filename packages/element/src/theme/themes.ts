import { flat, monochrome, type Colors } from './colors.js';

/** A look: the colours that differ from the light theme's, and how things are shaped. */
export interface Theme {
  readonly colors: Partial<Colors>;
  /** Draws the snake as one such piece a cell, instead of as a continuous body. */
  readonly piece?: 'block' | 'bead';
  /** CSS pixels between blocks. */
  readonly gap?: number;
  /** Makes the first kind of food a block too, and gives bends their own colour. */
  readonly plain?: boolean;
  /** Draws the body as a lit tube, and gives things a halo instead of a shadow. */
  readonly glow?: boolean;
}

const paper: Partial<Colors> = {
  ...flat,
  surface: '#fff',
  text: '#1c2433',
  accent: '#1c2433',
  'on-accent': '#fff',
  board: '#fff',
  frame: '#1c2433',
  wall: '#566175',
};

const night: Partial<Colors> = {
  surface: '#0f1622',
  focus: '#60a5fa',
  accent: '#4ade80',
  frame: '#5c7194',
  board: '#1a2535',
  checker: '#aaccff09',
  shadow: '#0006',
  wall: '#6b7f9e',
  portal: '#22d3ee',
  body: '#4ade80',
  'body-2': '#fb923c',
  'body-3': '#c084fc',
  'body-4': '#60a5fa',
  food: '#ff5a52',
  berry: '#c084fc',
  leaf: '#8fd14f',
  bonus: '#f59e0b',
  poison: '#e2e8f0',
};

const table = {
  light: { colors: {} },
  dark: { colors: night },
  lcd: {
    colors: { ...monochrome('#26331c', '#aec48a'), checker: '#00000008' },
    piece: 'block',
    gap: 2,
  },
  neon: {
    colors: {
      ...night,
      surface: '#0a0418',
      accent: '#2cf6ff',
      frame: '#8426f0',
      board: '#0d0620',
      wall: '#b026ff',
      body: '#2cf6ff',
      food: '#ff3d9a',
      leaf: '#5dff6a',
    },
    glow: true,
  },
  contrast: {
    colors: {
      ...night,
      ...flat,
      surface: '#000',
      accent: '#ff0',
      frame: '#fff',
      board: '#000',
      wall: '#fff',
      body: '#ff0',
      food: '#ff7a70',
    },
  },
  sprint: {
    colors: {
      ...paper,
      board: '#add8e6',
      body: '#000',
      food: '#8b0000',
      growth: 'var(--_food)',
      focus: '#006400',
      banner: '#7b4a22',
      'on-banner': '#fff',
    },
    piece: 'block',
    plain: true,
  },
  rabbit: {
    colors: {
      ...paper,
      frame: '#546dea',
      body: '#ce3429',
      'body-2': '#546dea',
      food: '#ce3429',
      banner: '#1c2433',
      'on-banner': '#db733b',
    },
    piece: 'block',
    gap: 1,
    plain: true,
  },
  fullpage: {
    colors: { ...paper, board: '#fdf6e3', frame: '#8a7b4f', body: '#1f7a2e' },
    piece: 'bead',
  },
  marathon: {
    colors: { ...night, ...flat, body: '#22a559', head: '#ffd84d', bend: '#86efac' },
    piece: 'block',
    plain: true,
  },
  ladder: {
    colors: { ...paper, board: '#eef1f6', body: '#1c2433' },
    piece: 'block',
    gap: 1,
    plain: true,
  },
} satisfies Record<string, Theme>;

/** The name of a built-in theme. */
export type ThemeName = keyof typeof table;

/** The built-in themes. */
export const themes: Readonly<Record<ThemeName, Theme>> = table;
