// Where the arcade plugs in. The element knows only these types, and never imports the arcade.
import type { Direction } from '@snake/core';
import type { CSSResult, ReactiveElement } from 'lit';
import { Addition } from '../additions/additions.js';
import type { Notice } from '../events/event-map.js';
import type { Settings } from '../settings/presets.js';
import type { Refuse } from '../settings/rules.js';
import type { Intents } from '../store/intents.js';
import type { Store } from '../store/store.js';
import type { BoardController } from './board.js';
import type { Context, Extras } from './context.js';

/** What the arcade is given of its element. */
export interface ElementParts {
  readonly host: ReactiveElement;
  readonly store: Store;
  readonly intents: Intents;
  readonly board: BoardController;
  /** Tells the page's author why an attribute is ignored. */
  readonly refuse: Refuse;
}

/** The arcade of one element. */
export interface ArcadeParts {
  readonly styles: CSSResult;
  /** Lays the player's choices over the page's settings. Gives the same object until either changes. */
  adjust(settings: Settings): Settings;
  /** Hears of each event before the page does. */
  hear(notice: Notice): void;
  /** Moves among the arcade's buttons, or presses one. Returns whether the move was used for that. */
  navigate(move: Direction | 'press', device: 'keys' | 'gamepad'): boolean;
  render(context: Context): Extras;
}

/** Makes an element's arcade, once a script has brought that. */
export const arcadeMaker = new Addition<(element: ElementParts) => ArcadeParts>('arcade');
