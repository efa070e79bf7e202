import { mazes, presets, type ResolvedOptions } from '@snake/core';
import type { ThemeName } from '@snake/element';
import { languages } from './languages.js';
import { clashesOf, modeNames } from './modes.js';

/** How one attribute of `<snake-game>` is offered. */
export interface Control {
  /** One of `values`, any number of them, a line of text that they suggest, or several lines. */
  readonly kind: 'one' | 'many' | 'line' | 'lines';
  readonly group: Group;
  readonly hint: string;
  readonly values?: readonly string[];
  /** Of many values, the one that goes with no other. */
  readonly alone?: string;
  /** For many values: those that one of them rules out. */
  readonly clashesOf?: (value: string) => readonly string[];
  /** What stands in when it is unset, which may depend on the preset, the map or `rules`. */
  readonly placeholder?: Placeholder;
  /** A look changes the game on show. Any other attribute sets up a new one. */
  readonly look?: boolean;
}

type Placeholder = string | ((inForce: ResolvedOptions) => string);

export type Group =
  'Basics' | 'Arcade' | 'Rules' | 'Goals' | 'Players' | 'Look' | 'Skin' | 'Records' | 'Map';

const themes = Object.keys({
  auto: 0,
  light: 0,
  dark: 0,
  lcd: 0,
  neon: 0,
  contrast: 0,
  sprint: 0,
  rabbit: 0,
  fullpage: 0,
  marathon: 0,
  ladder: 0,
} satisfies Record<ThemeName | 'auto', 0>);

const one = (group: Group, hint: string, values: readonly string[]): Control => ({
  kind: 'one',
  group,
  hint,
  values,
});

const many = (
  group: Group,
  hint: string,
  values: readonly string[],
  limits: Pick<Control, 'alone' | 'clashesOf'>,
): Control => ({ kind: 'many', group, hint, values, ...limits });

const line = (
  group: Group,
  hint: string,
  placeholder: Placeholder,
  values: string[] = [],
): Control => ({
  kind: 'line',
  group,
  hint,
  placeholder,
  values,
});

const lines = (group: Group, hint: string, placeholder: string): Control => ({
  kind: 'lines',
  group,
  hint,
  placeholder,
});

/** A bare attribute is on. Off is a value of its own, because a preset may switch it on. */
const toggle = (group: Group, hint: string) => one(group, hint, ['', 'false']);
const look = (control: Control): Control => ({ ...control, look: true });
const sprite = (emoji: string[]) => look(line('Skin', 'An emoji or an image URL', 'drawn', emoji));

export const BOARD_IMAGE = '--snake-board-image';

/** A control for each attribute, and for the board's image, in the order of the page and of the snippet. */
export const controls = {
  'grid-size': line(
    'Basics',
    'The board in cells. A map has its own size',
    ({ cols, rows }) => `${cols}x${rows}`,
    ['12', '24x16', '40x30', 'fill'],
  ),
  speed: line('Basics', 'Cells a second, or a tick such as 125ms', ({ tickMs }) => `${tickMs}ms`, [
    'slow',
    'normal',
    'fast',
  ]),
  theme: look(one('Basics', 'Colours and shapes', themes)),
  preset: one('Basics', 'Brings its own size, speed and theme', Object.keys(presets)),
  mode: many('Basics', 'Twists on the rules. Pick several', modeNames, { clashesOf }),

  menu: many(
    'Arcade',
    'What the player may choose, or “on” for all. Their choices win over yours',
    ['', 'mode', 'speed', 'size', 'food', 'theme', 'opponents', 'daily', 'journey'],
    { alone: '' },
  ),
  ghost: line('Arcade', 'A run to race: the best so far, or a replay', 'none', ['best']),
  share: one('Arcade', 'The end screen offers a link to race the run', ['']),
  stages: lines('Arcade', 'A series of games, as JSON', '[{ "name": "Yard", "targetScore": 5 }]'),
  stage: line('Arcade', 'The name of the stage to open', 'the first that is not won'),

  wrap: toggle('Rules', 'Opposite edges join'),
  maze: one('Rules', 'Walls that scale to the board', mazes),
  length: line('Rules', 'How long a snake starts', ({ length }) => `${length}`, ['1', '5', '10']),
  food: line('Rules', 'How many at once', ({ food }) => `${food}`, ['3', '10', '50']),
  seed: line('Rules', 'The same seed gives the same food', 'random', ['daily']),
  'cell-size': line('Rules', 'Pixels a cell, when grid-size is fill', '20', ['12', '32']),
  rules: lines('Rules', 'Any option of the core, as JSON', '{ "headOn": "longer" }'),

  lives: line('Goals', 'For each snake', ({ lives = 1 }) => `${lives}`, ['3', '5']),
  'time-limit': line(
    'Goals',
    'Ends the game after this much play',
    ({ maxMs }) => (maxMs ? `${maxMs / 1000}s` : 'none'),
    ['30s', '1:00', '2:00'],
  ),
  'target-score': line(
    'Goals',
    'The score that wins',
    ({ targetScore }) => `${targetScore ?? 'none'}`,
    ['10', '25'],
  ),

  players: one('Players', 'People, on one keyboard or gamepads', ['1', '2', '3', '4']),
  opponents: one('Players', 'Bots, up to four snakes in all', ['1', '2', '3']),
  names: line('Players', 'With commas between them', 'You, Bot', ['Ada, Rex']),
  autoplay: toggle('Players', 'A bot plays until you take over'),
  autostart: toggle('Players', 'Starts without a key or tap'),
  'reset-after': line('Players', 'Back to ready after the end', 'never', ['1s', '3s']),

  motion: look(one('Look', 'Glide, or jump from cell to cell', ['smooth', 'step'])),
  hud: look(
    many(
      'Look',
      'Figures above the board, in the order picked',
      ['score', 'goal', 'best', 'lives', 'length', 'level', 'speed', 'time', 'none'],
      { alone: 'none' },
    ),
  ),
  pad: look(one('Look', 'Arrows on the screen', ['auto', 'on', 'off'])),
  lang: look(one('Look', 'The first four are built in. Each other is one more file', languages)),
  labels: look(lines('Look', 'Your own words, as JSON', '{ "play": "Go" }')),

  'head-sprite': sprite(['🐸', '🐲', '😎']),
  'body-sprite': sprite(['🟢', '🌼', '🍩']),
  'bend-sprite': look(line('Skin', 'An image URL for a corner that joins left to bottom', 'none')),
  'tail-sprite': look(line('Skin', 'An image URL for a tail that heads right', 'none')),
  'food-sprite': sprite(['🍕', '🍓', '🐭']),
  sprites: look(lines('Skin', 'Pictures for tiles and kinds of food, as JSON', '{ "key": "🔑" }')),
  [BOARD_IMAGE]: look(
    line('Skin', 'A style: an image URL or a gradient', 'none', ['linear-gradient(teal, navy)']),
  ),
  sound: look(toggle('Skin', 'Adds a mute button too')),
  sounds: look(lines('Skin', 'Audio URLs for eat, die, win and respawn', '{ "eat": "eat.mp3" }')),

  storage: line('Records', 'The key prefix for best scores', 'snake-game', ['none']),
  replay: lines('Records', 'A finished game to watch. It is no part of the HTML', 'S1-…'),

  map: lines('Map', '# wall, . floor, < > ^ v head, a digit twice for a portal', '#####\n#.>.#'),
} satisfies Record<string, Control>;

export type Attribute = keyof typeof controls;

/** The attributes that are set, with their text. */
export type Setup = Readonly<Partial<Record<Attribute, string>>>;

export const attributes = Object.keys(controls) as Attribute[];

export const defaultSetup: Setup = { 'grid-size': '24x16', speed: 'fast', theme: 'dark' };

/** A set-up's attributes in the table's order. No other name ever comes out. */
export const entriesOf = (setup: Setup): [Attribute, string][] =>
  attributes.flatMap((name) => (setup[name] === undefined ? [] : [[name, setup[name]]]));

/** The attributes of a set-up that pass a test. */
export const only = (setup: Setup, test: (name: Attribute, value: string) => boolean): Setup =>
  Object.fromEntries(entriesOf(setup).filter(([name, value]) => test(name, value)));

/** Whether a switch's text turns it on. */
export const isOn = (text?: string): boolean =>
  text !== undefined && !/^(false|off|no|0|none)$/i.test(text.trim());
