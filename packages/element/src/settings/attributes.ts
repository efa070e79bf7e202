import { loadReplay, mazes, presets, type PresetName } from '@snake/core';
import { themes, type ThemeName } from '../theme/themes.js';
import {
  duration,
  flag,
  gridSize,
  listOf,
  oneOf,
  orOff,
  pad,
  rules,
  speed,
  trimmed,
  whole,
} from './parsers.js';

export const stats = ['score', 'best', 'length', 'level', 'speed', 'time'] as const;
export type Stat = (typeof stats)[number];

/** Each attribute's parser, under the name of its property. */
export const parsers = {
  preset: oneOf(Object.keys(presets) as PresetName[]),
  rules,
  gridSize,
  cellSize: whole(2, 500, 'px'),
  speed,
  seed: trimmed,
  wrap: flag,
  length: whole(1, 1024),
  food: whole(0, 10_000),
  players: whole(1, 4),
  opponents: whole(0, 3),
  maze: orOff(oneOf([...mazes, 'none'] as const)),
  map: String,
  replay: loadReplay,
  autoplay: flag,
  autostart: flag,
  resetAfter: duration,
  theme: oneOf(['auto', ...(Object.keys(themes) as ThemeName[])]),
  motion: oneOf(['smooth', 'step']),
  hud: orOff(listOf(stats)),
  pad,
  headSprite: trimmed,
  bodySprite: trimmed,
  foodSprite: trimmed,
  sound: flag,
  storage: orOff(trimmed),
};

export type AttributeName = keyof typeof parsers;

/** The attributes that are set and usable, parsed. */
export type Attributes = { [Name in AttributeName]?: ReturnType<(typeof parsers)[Name]> };

export const attributeNames = Object.keys(parsers) as AttributeName[];

/** A property's name as HTML spells it. */
export const dashed = (name: string): string => name.replace(/[A-Z]/, '-$&').toLowerCase();
