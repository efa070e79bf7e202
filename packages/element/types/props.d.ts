import type { LitElement } from 'lit';
import type { SnakeEventMap, SnakeGame, Stage } from '../dist/class.js';

type Method = (...args: never[]) => unknown;

/** The properties that a template can set. */
type Name = {
  [Key in keyof SnakeGame]-?: SnakeGame[Key] extends Method ? never : Key;
}[Exclude<keyof SnakeGame, keyof LitElement | 'game'>];

type Dashed<Text> = Text extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Dashed<Rest>}`
  : '';

/** Each setting, as its property and as its attribute spells it. */
export type Props = { [Key in Name as Key | Dashed<Key>]?: SnakeGame[Key] } & {
  /** For `snake-loader.js`. */
  loading?: 'eager' | 'lazy';
};

/** The same for `<snake-stage>`. */
export type StageProps = { [Key in keyof Stage as Key | Dashed<Key>]?: Stage[Key] };

/** A listener for each event, named as in `onsnake-end`. */
export type Listeners = {
  [Type in keyof SnakeEventMap as `on${Type}`]?: (event: SnakeEventMap[Type]) => void;
};
