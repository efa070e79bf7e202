// Where the arcade plugs in. The element knows only these types, and never imports the arcade.
import type { GameView } from '@snake/core';
import type { CSSResult, ReactiveElement } from 'lit';
import { Addition } from '../additions/additions.js';
import type { LocalDriver } from '../drivers/local.js';
import type { Report } from '../events/dispatch.js';
import type { StageResult } from '../events/event-map.js';
import type { Draw } from '../modes/drawing.js';
import type { Situation } from '../phase/situation.js';
import type { Settings } from '../settings/presets.js';
import type { Box, Refuse } from '../settings/rules.js';
import type { Move } from '../store/intents.js';
import type { Context, Extras } from './context.js';

/** All that the arcade may do with its element, beyond what a template's context offers. */
export interface ArcadeHost {
  readonly element: ReactiveElement;
  /** Tells the page's author why an attribute is ignored. */
  readonly refuse: Refuse;
  readonly report: Report;
  /** The element's own game, even while another is on show. */
  own(): LocalDriver;
  /** The room for `grid-size="fill"`, once it is laid out. */
  box(): Box | undefined;
}

/** All that an element asks of its arcade. */
export interface ArcadePlugin {
  readonly styles: CSSResult;
  /** What it paints over the snakes on every frame. Another list repaints the whole board. */
  readonly overlays: readonly Draw<undefined>[];
  /** Lays the player's choices over the page's settings. Gives the same object until either changes. */
  adjust(settings: Settings): Settings;
  gameStarted(): void;
  gameTicked(game: GameView): void;
  /** One person has played a game unaided, to its end or until they left it. */
  gameCounted(game: GameView): void;
  /** People have played the element's own game to its end. */
  gameEnded(own: LocalDriver): StageResult | undefined;
  /** Moves among the arcade's buttons, or presses one. Returns whether the move was used for that. */
  navigate(move: Move, device: 'keys' | 'gamepad'): boolean;
  /** Takes in what is about to be shown. It is called before each `render`, which changes nothing. */
  follow(situation: Situation): void;
  render(context: Context): Extras;
}

/** Makes an element's arcade, once a script has brought that. The number is the interface's version. */
export const arcadeMaker = new Addition<(host: ArcadeHost) => ArcadePlugin>('arcade 3');
