import type { Cell, Direction, GameEvent, Reason } from '@snake/core';

/** The `detail` of `snake-start`, `snake-pause` and `snake-resume`. */
export interface SnakeStatusDetail {
  /** The game's seed. */
  readonly seed: string;
  /** The number of ticks played. */
  readonly tick: number;
}

/** The `detail` of `snake-turn`. */
export interface SnakeTurnDetail {
  /** The way that the player asks to go. */
  readonly direction: Direction;
  /** The snake that they steer, from 0. */
  readonly player: number;
}

/** The `detail` of `snake-tick`. */
export interface SnakeTickDetail {
  /** The tick that has just been played. */
  readonly tick: number;
  /** What happened on it. */
  readonly events: readonly GameEvent[];
}

/** The `detail` of `snake-eat`. */
export interface SnakeEatDetail {
  /** The tick of the bite. */
  readonly tick: number;
  /** Who ate, from 0. */
  readonly player: number;
  /** Where the food was. */
  readonly cell: Cell;
  /** The food's kind. */
  readonly kind: string;
  /** What the food was worth. */
  readonly points: number;
  /** That player's score after the tick. */
  readonly score: number;
}

/** The `detail` of `snake-level`. */
export interface SnakeLevelDetail {
  /** The tick on which the level rose. */
  readonly tick: number;
  /** The new level. */
  readonly level: number;
  /** The new length of a tick. */
  readonly tickMs: number;
}

/** The `detail` of `snake-mode`. */
export interface SnakeModeDetail {
  /** The tick on which it happened. */
  readonly tick: number;
  /** The mode's name. */
  readonly mode: string;
  /** What the mode calls the event. */
  readonly name: string;
  /** Whatever the mode sent with it. */
  readonly data: unknown;
}

/** The `detail` of `snake-end`. */
export interface SnakeEndDetail {
  /** The game's last status. */
  readonly status: 'over' | 'won';
  /** Why it ended. */
  readonly reason: Reason;
  /** The winning player, or `null`. */
  readonly winner: number | null;
  /** Player 0's score. */
  readonly score: number;
  /** Each player's score. */
  readonly scores: readonly number[];
  /** The best score for these rules, with this game counted, or 0. */
  readonly best: number;
  /** True if this game has just set `best`. */
  readonly isBest: boolean;
  /** The game's seed. */
  readonly seed: string;
  /** The number of ticks played. */
  readonly ticks: number;
  /** Game time, without pauses. */
  readonly elapsedMs: number;
  /** The whole game, for the `replay` attribute or `verifyReplay`. */
  readonly replay: string;
  /** True if people played it throughout: no autoplay, replay, edit, `attach()`, `step()` or `restore()`. */
  readonly unaided: boolean;
  /** What the game means for its series, if it was a stage. */
  readonly stage?: StageResult;
}

/** The `stage` of a `snake-end`. */
export interface StageResult {
  /** The stage's place in its series, from 0. */
  readonly index: number;
  /** Its name. */
  readonly name: string;
  /** The number of stages. */
  readonly count: number;
  /** What this game has earned: 1 to 3, or 0 for a loss. */
  readonly stars: number;
  /** The sum of the best scores of the stages won. */
  readonly total: number;
}

/** The `detail` of `snake-mute`. */
export interface SnakeMuteDetail {
  /** Whether the game is silent now. */
  readonly muted: boolean;
}

/** The `detail` of `snake-error`. */
export interface SnakeErrorDetail {
  /** What went wrong and what is allowed, as the console warning says it. */
  readonly message: string;
  /** The attribute that could not be used, or `bot` or `mode` for a mistake in play. */
  readonly attribute: string;
  /** The attribute's text, or what the bot or the mode returned or threw. */
  readonly value: unknown;
}

/** The element's events. Each bubbles and is composed. */
export interface SnakeEventMap {
  'snake-before-start': CustomEvent<null>;
  'snake-start': CustomEvent<SnakeStatusDetail>;
  'snake-pause': CustomEvent<SnakeStatusDetail>;
  'snake-resume': CustomEvent<SnakeStatusDetail>;
  'snake-turn': CustomEvent<SnakeTurnDetail>;
  'snake-tick': CustomEvent<SnakeTickDetail>;
  'snake-eat': CustomEvent<SnakeEatDetail>;
  'snake-level': CustomEvent<SnakeLevelDetail>;
  'snake-mode': CustomEvent<SnakeModeDetail>;
  'snake-end': CustomEvent<SnakeEndDetail>;
  'snake-mute': CustomEvent<SnakeMuteDetail>;
  'snake-error': CustomEvent<SnakeErrorDetail>;
}

/** An event that has yet to be dispatched. */
export type Notice = {
  [Type in keyof SnakeEventMap]: { type: Type; detail: SnakeEventMap[Type]['detail'] };
}[keyof SnakeEventMap];

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges the two maps.
  interface GlobalEventHandlersEventMap extends SnakeEventMap {}
}
