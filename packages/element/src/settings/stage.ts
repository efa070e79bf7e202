import type { SnakeProperties } from './properties.js';

/** The attributes that decide a game's rules. */
export type RuleName =
  | 'preset'
  | 'mode'
  | 'rules'
  | 'gridSize'
  | 'cellSize'
  | 'speed'
  | 'seed'
  | 'wrap'
  | 'length'
  | 'food'
  | 'players'
  | 'opponents'
  | 'lives'
  | 'timeLimit'
  | 'targetScore'
  | 'maze'
  | 'map';

/** One game of a series. It takes the tag's properties for rules, and `theme`, and wins over them. */
export interface Stage extends Pick<SnakeProperties, RuleName | 'theme'> {
  /** What the player sees, and what their progress is stored under. */
  name?: string | null;
  /** A win within this time, such as `20s`, earns three stars. */
  par?: number | string | null;
}
