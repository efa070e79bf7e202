import { mazes, presets, type GameOptions, type Maze, type PresetName } from '@snake/core';
import type { Bot } from '@snake/core/bots';
import { LitElement } from 'lit';
import type { Sprite } from '../modes/look.js';
import type { Labels } from '../text/labels.js';
import { themes, type ThemeName } from '../theme/themes.js';
import { dashed, parsers, scriptOnly, setting, type Parsed } from './decorators.js';
import type { KeySet } from './key-sets.js';
import {
  flag,
  labels,
  listOf,
  menuSections,
  modeNames,
  oneOf,
  orOff,
  orSwitch,
  pad,
  playerNames,
  readingNames,
  rules,
  sounds,
  sprites,
  stageList,
  trimmed,
} from './parsers.js';
import { delay, gameTime, gridSize, speed, whole } from './quantities.js';
import type { Stage } from './stage.js';

/** The properties that are set and usable, parsed. */
export type Attributes = {
  [Name in Exclude<keyof SnakeProperties, keyof LitElement>]?: Parsed<SnakeProperties, Name>;
};

export type AttributeName = keyof Attributes;

/** The attributes that need the arcade build. */
export const arcadeAttributes = ['menu', 'ghost', 'share', 'stages', 'stage'] as const;

/**
 * The element's attributes and properties. A property holds what it was given, takes its
 * attribute's text too, and is unset by `undefined` or `null`.
 */
export class SnakeProperties extends LitElement {
  /**
   * Rules and a look: `sprint`, `rabbit`, `fullpage`, `marathon`, `ladder`, `pocket` or `versus`.
   */
  @setting(oneOf(Object.keys(presets) as PresetName[]))
  declare preset?: PresetName | null;

  /** The names of registered modes, such as `keys night`, or `none`. */
  @setting(orOff(modeNames))
  declare mode?: string | readonly string[] | null;

  /** Any core options, as JSON or, on the property, an object. */
  @setting(rules)
  declare rules?: GameOptions | string | null;

  /**
   * The board in cells, 2 to 1024 a side: `20`, `30x20`, or `fill` for as many as its box holds.
   * @default 20
   */
  @setting(gridSize)
  declare gridSize?: number | string | null;

  /**
   * A cell's side in pixels under `grid-size="fill"`, 2 to 500.
   * @default 20
   */
  @setting(whole(2, 500, 'px'))
  declare cellSize?: number | string | null;

  /**
   * Cells a second (0.1 to 60), `slow` (5), `normal` (8), `fast` (12.5), or a tick such as `125ms`.
   * @default normal
   */
  @setting(speed)
  declare speed?: number | string | null;

  /**
   * Any text, which decides where food appears. `daily` is the UTC date.
   * @default random
   */
  @setting(trimmed)
  declare seed?: number | string | null;

  /**
   * Joins opposite edges.
   * @default false
   */
  @setting(flag)
  declare wrap?: boolean | string | null;

  /**
   * Each snake's starting length.
   * @default 3
   */
  @setting(whole(1, 1024))
  declare length?: number | string | null;

  /**
   * How many foods are on the board at once, 0 to 10,000.
   * @default 1
   */
  @setting(whole(0, 10_000))
  declare food?: number | string | null;

  /**
   * How many people play, 1 to 4.
   * @default 1
   */
  @setting(whole(1, 4))
  declare players?: number | string | null;

  /**
   * How many bot snakes join them, up to four snakes in all. The bare attribute means 1.
   * @default 0
   */
  @setting(whole(0, 3), { bare: '1' })
  declare opponents?: number | string | null;

  /**
   * How many lives each snake has, 1 to 99.
   * @default 1
   */
  @setting(whole(1, 99))
  declare lives?: number | string | null;

  /** Ends the game after this much play, such as `90s`, `1:30` or `1.5 min`. */
  @setting(gameTime)
  declare timeLimit?: number | string | null;

  /** The score that wins the game. */
  @setting(whole(1, 1e9))
  declare targetScore?: number | string | null;

  /** The players' names, with commas between them or as a JSON list, in any game or replay. */
  @setting(playerNames)
  declare names?: string | readonly (string | null | undefined)[] | null;

  /**
   * A built-in maze: `box`, `corners`, `cross`, `lanes`, `rooms` or `none`.
   * @default none
   */
  @setting(orOff(oneOf([...mazes, 'none'] as const)))
  declare maze?: Maze | 'none' | null;

  /**
   * The board as lines of text: `#` wall, `.` floor, `<>^v` heads, a digit twice for a portal pair.
   */
  @setting(String)
  declare map?: string | null;

  /** A replay to show in place of the game, with a seek bar. */
  @setting(String)
  declare replay?: string | null;

  /**
   * A bot plays, game after game, until a person takes over.
   * @default false
   */
  @setting(flag)
  declare autoplay?: boolean | string | null;

  /**
   * Starts the first game, or a replay, without a gesture, once it can be seen and steered.
   * @default false
   */
  @setting(flag)
  declare autostart?: boolean | string | null;

  /**
   * Goes back to ready this long after the end, such as `3s` or `500ms`.
   * @default never
   */
  @setting(delay)
  declare resetAfter?: number | string | null;

  /**
   * `auto` (follows the colour scheme), `light`, `dark`, `lcd`, `neon`, `contrast`, or a preset's
   * look: `sprint`, `rabbit`, `fullpage`, `marathon`, `ladder`.
   * @default auto
   */
  @setting(oneOf(['auto', ...(Object.keys(themes) as ThemeName[])]))
  declare theme?: ThemeName | 'auto' | null;

  /**
   * `smooth` glides between cells and `step` jumps. Reduced-motion users always get `step`.
   * @default smooth
   */
  @setting(oneOf(['smooth', 'step']))
  declare motion?: 'smooth' | 'step' | null;

  /**
   * Which of `score goal best lives length level speed time` show, in any order, or `none`. Unless
   * it is set, a game's goal, lives and time limit show too.
   * @default score best
   */
  @setting(orOff(listOf(readingNames)))
  declare hud?: string | null;

  /**
   * The on-screen pad: `auto` (for coarse pointers), `on` or `off`.
   * @default auto
   */
  @setting(pad)
  declare pad?: 'auto' | 'on' | 'off' | boolean | null;

  /** An image URL or an emoji for the head. */
  @setting(trimmed)
  declare headSprite?: string | null;

  /** An image URL or an emoji for each cell of the body. */
  @setting(trimmed)
  declare bodySprite?: string | null;

  /** An image URL for a corner, joining left to bottom. With it, the body's image turns with the snake. */
  @setting(trimmed)
  declare bendSprite?: string | null;

  /** An image URL for the tail, heading right. With it, the body's image turns with the snake. */
  @setting(trimmed)
  declare tailSprite?: string | null;

  /** An image URL or an emoji for food. */
  @setting(trimmed)
  declare foodSprite?: string | null;

  /** A picture for each tile or kind of food, by name: an emoji, an image URL or, on the property, a function. */
  @setting(sprites)
  declare sprites?: Readonly<Record<string, Sprite>> | string | null;

  /**
   * Plays sounds, and shows a mute button.
   * @default false
   */
  @setting(flag)
  declare sound?: boolean | string | null;

  /** An audio URL for `eat`, `die`, `win`, `respawn` or a name that a mode emits, as JSON or, on the property, an object. */
  @setting(sounds)
  declare sounds?: Readonly<Record<string, string>> | string | null;

  /**
   * The prefix of the `localStorage` keys for best scores and the arcade's data, or `none` to keep
   * them in memory.
   * @default snake-game
   */
  @setting(orOff(trimmed))
  declare storage?: string | null;

  /**
   * Arcade build. The player chooses before a game. Bare, it offers all of
   * `mode speed size food theme opponents daily journey`; or list some.
   */
  @setting(orSwitch(listOf(menuSections), menuSections.join(' ')))
  declare menu?: boolean | string | null;

  /** Arcade build. A run to race, on its seed: `best`, or a replay. The bare attribute means `best`. */
  @setting(orSwitch(trimmed, 'best'))
  declare ghost?: boolean | string | null;

  /**
   * Arcade build. The game offers a link that starts a race against the run. The value is the
   * link's address. Bare, it is this page's, without its query.
   */
  @setting(orSwitch(trimmed, '#'))
  declare share?: boolean | string | null;

  /** Arcade build. A series of games, as JSON or, on the property, a list. It replaces any `<snake-stage>` children. */
  @setting(stageList)
  declare stages?: readonly Stage[] | string | null;

  /**
   * Arcade build. The name of the stage to open.
   * @default the first that is not won
   */
  @setting(trimmed)
  declare stage?: string | null;

  /** The bot for `autoplay` and `opponents`, or a list with one for each snake. */
  @scriptOnly
  declare bot?: Bot | readonly (Bot | undefined)[] | null;

  /** Words that replace the built-in ones, as JSON or, on the property, an object. */
  @setting(labels)
  declare labels?: Partial<Labels> | string | null;

  /** Keys that replace the built-in ones: one set, or a list with one for each player. */
  @scriptOnly
  declare keys?: KeySet | readonly KeySet[] | null;

  /**
   * Vue takes a number away by setting the property to 0 and removing the attribute.
   * @internal
   */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    for (const property of parsers.keys()) {
      if (dashed(property) === dashed(name)) Reflect.set(this, property, undefined);
    }
  }
}
