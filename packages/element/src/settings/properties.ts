import type { GameOptions, Maze, PresetName } from '@snake/core';
import type { Bot } from '@snake/core/bots';
import { LitElement, type PropertyDeclarations } from 'lit';
import { report } from '../events.js';
import type { KeySet } from '../input/keyboard.js';
import type { Labels } from '../text/labels.js';
import type { ThemeName } from '../theme/themes.js';
import { attributeNames, dashed, parsers, type AttributeName } from './attributes.js';
import { flag, switchValue } from './parsers.js';

/** The properties that text cannot set. Their attributes are watched only to say so. */
const scriptOnly = ['bot', 'labels', 'keys'];

function fromAttribute(name: AttributeName, text: string): string | boolean {
  if (name === 'opponents') return text || '1';
  return parsers[name] === flag ? (switchValue(text) ?? text) : text;
}

/**
 * The element's attributes and properties. A property holds what it was given, takes its
 * attribute's text too, and is unset by `undefined` or `null`.
 */
export class SnakeProperties extends LitElement {
  static override properties: PropertyDeclarations = Object.fromEntries([
    ...attributeNames.map((name) => [
      name,
      {
        attribute: dashed(name),
        converter: (text: string | null) => (text === null ? undefined : fromAttribute(name, text)),
      },
    ]),
    ...scriptOnly.map((name) => [name, {}]),
  ]) as PropertyDeclarations;

  /**
   * Rules and a look: `sprint`, `rabbit`, `fullpage`, `marathon`, `ladder`, `pocket` or `versus`.
   * @attr preset
   */
  declare preset?: PresetName | null;

  /**
   * Any core options, as JSON or, on the property, an object.
   * @attr rules
   */
  declare rules?: GameOptions | string | null;

  /**
   * The board in cells, 2 to 1024 a side: `20`, `30x20`, or `fill` for as many as its box holds.
   * @attr grid-size
   * @default 20
   */
  declare gridSize?: number | string | null;

  /**
   * A cell's side in pixels under `grid-size="fill"`, 2 to 500.
   * @attr cell-size
   * @default 20
   */
  declare cellSize?: number | string | null;

  /**
   * Cells a second (0.1 to 60), `slow` (5), `normal` (8), `fast` (12.5), or a tick such as `125ms`.
   * @attr speed
   * @default normal
   */
  declare speed?: number | string | null;

  /**
   * Any text, which decides where food appears. `daily` is the UTC date.
   * @attr seed
   * @default random
   */
  declare seed?: number | string | null;

  /**
   * Joins opposite edges.
   * @attr wrap
   * @default false
   */
  declare wrap?: boolean | string | null;

  /**
   * Each snake's starting length.
   * @attr length
   * @default 3
   */
  declare length?: number | string | null;

  /**
   * How many foods are on the board at once, 0 to 10,000.
   * @attr food
   * @default 1
   */
  declare food?: number | string | null;

  /**
   * How many people play, 1 to 4.
   * @attr players
   * @default 1
   */
  declare players?: number | string | null;

  /**
   * How many bot snakes join them, up to four snakes in all. The bare attribute means 1.
   * @attr opponents
   * @default 0
   */
  declare opponents?: number | string | null;

  /**
   * A built-in maze: `box`, `corners`, `cross`, `lanes`, `rooms` or `none`.
   * @attr maze
   * @default none
   */
  declare maze?: Maze | 'none' | null;

  /**
   * The board as lines of text: `#` wall, `.` floor, `<>^v` heads, a digit twice for a portal pair.
   * @attr map
   */
  declare map?: string | null;

  /**
   * A replay to show in place of the game, with a seek bar.
   * @attr replay
   */
  declare replay?: string | null;

  /**
   * A bot plays, game after game, until a person takes over.
   * @attr autoplay
   * @default false
   */
  declare autoplay?: boolean | string | null;

  /**
   * Starts the first game, or a replay, without a gesture. Add `autofocus` to give it the keys.
   * @attr autostart
   * @default false
   */
  declare autostart?: boolean | string | null;

  /**
   * Goes back to ready this long after the end, such as `3s` or `500ms`.
   * @attr reset-after
   * @default never
   */
  declare resetAfter?: number | string | null;

  /**
   * `auto` (follows the colour scheme), `light`, `dark`, `lcd`, `neon`, `contrast`, or a preset's
   * look: `sprint`, `rabbit`, `fullpage`, `marathon`, `ladder`.
   * @attr theme
   * @default auto
   */
  declare theme?: ThemeName | 'auto' | null;

  /**
   * `smooth` glides between cells and `step` jumps. Reduced-motion users always get `step`.
   * @attr motion
   * @default smooth
   */
  declare motion?: 'smooth' | 'step' | null;

  /**
   * Which of `score best length level speed time` show, in that order or another, or `none`.
   * @attr hud
   * @default score best
   */
  declare hud?: string | null;

  /**
   * The on-screen pad: `auto` (for coarse pointers), `on` or `off`.
   * @attr pad
   * @default auto
   */
  declare pad?: 'auto' | 'on' | 'off' | boolean | null;

  /**
   * An image URL or an emoji for the head.
   * @attr head-sprite
   */
  declare headSprite?: string | null;

  /**
   * An image URL or an emoji for each cell of the body.
   * @attr body-sprite
   */
  declare bodySprite?: string | null;

  /**
   * An image URL or an emoji for food.
   * @attr food-sprite
   */
  declare foodSprite?: string | null;

  /**
   * Plays synthesized sounds, and shows a mute button.
   * @attr sound
   * @default false
   */
  declare sound?: boolean | string | null;

  /**
   * The prefix of the `localStorage` keys for best scores, or `none` to keep them in memory.
   * @attr storage
   * @default snake-game
   */
  declare storage?: string | null;

  /** The bot for `autoplay` and `opponents`, or a list with one for each snake. */
  declare bot?: Bot | readonly (Bot | undefined)[] | null;

  /** Words that replace the built-in ones. */
  declare labels?: Partial<Labels> | null;

  /** Keys that replace the built-in ones: one set, or a list with one for each player. */
  declare keys?: KeySet | readonly KeySet[] | null;

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    if (!scriptOnly.includes(name)) super.attributeChangedCallback(name, old, text);
    else if (text !== null && text !== old) {
      report(this, name, text, `${name}="${text}" is ignored: set element.${name} in a script`);
    }
  }

  /**
   * Vue takes a number away by setting the property to 0 and removing the attribute.
   * @internal
   */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    for (const property of attributeNames) {
      if (dashed(property) === dashed(name)) this[property] = undefined;
    }
  }
}
