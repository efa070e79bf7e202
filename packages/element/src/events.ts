import { encodeReplay, type Cell, type GameEvent, type GameView, type Reason } from '@snake/core';

/** The `detail` of `snake-start`, `snake-pause` and `snake-resume`. */
export interface SnakeStatusDetail {
  /** The game's seed. */
  readonly seed: string;
  /** The number of ticks played. */
  readonly tick: number;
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
  /** The game's seed. */
  readonly seed: string;
  /** The number of ticks played. */
  readonly ticks: number;
  /** Game time, without pauses. */
  readonly elapsedMs: number;
  /** The whole game, for the `replay` attribute or `verifyReplay`. */
  readonly replay: string;
  /** True if people played it throughout: no autoplay, replay, edit, `step()` or `restore()`. */
  readonly unaided: boolean;
}

/** The `detail` of `snake-error`. */
export interface SnakeErrorDetail {
  /** What went wrong and what is allowed, as the console warning says it. */
  readonly message: string;
  /** The attribute that could not be used, or `bot`. */
  readonly attribute: string;
  /** The attribute's text, or what the bot returned or threw. */
  readonly value: unknown;
}

/** The element's events. Each bubbles and is composed. */
export interface SnakeEventMap {
  'snake-before-start': CustomEvent<null>;
  'snake-start': CustomEvent<SnakeStatusDetail>;
  'snake-pause': CustomEvent<SnakeStatusDetail>;
  'snake-resume': CustomEvent<SnakeStatusDetail>;
  'snake-eat': CustomEvent<SnakeEatDetail>;
  'snake-level': CustomEvent<SnakeLevelDetail>;
  'snake-end': CustomEvent<SnakeEndDetail>;
  'snake-error': CustomEvent<SnakeErrorDetail>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges the two maps.
  interface GlobalEventHandlersEventMap extends SnakeEventMap {}
}

/** Dispatches one of the element's events. Returns false if a listener cancelled it. */
export function emit<Type extends keyof SnakeEventMap>(
  host: EventTarget,
  type: Type,
  detail: SnakeEventMap[Type]['detail'],
): boolean {
  const cancelable = type === 'snake-before-start';
  return host.dispatchEvent(
    new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable }),
  );
}

/** `emit`, bound to an element. */
export type Notify = <Type extends keyof SnakeEventMap>(
  type: Type,
  detail: SnakeEventMap[Type]['detail'],
) => void;

/** Passes on an event of the core's, if the element has one for it. */
export function relay(notify: Notify, event: GameEvent, game: GameView, unaided: boolean): void {
  if (event.type === 'eat') {
    notify('snake-eat', { ...event, score: game.snakes[event.player]?.score ?? 0 });
  } else if (event.type === 'level') {
    notify('snake-level', event);
  } else if (event.type === 'end') {
    notify('snake-end', {
      status: game.status as 'over' | 'won',
      reason: event.reason,
      winner: event.winner,
      score: game.score,
      seed: game.seed,
      ticks: event.tick,
      elapsedMs: game.elapsedMs,
      replay: encodeReplay(game),
      unaided,
    });
  }
}

/** Tells the page's author about a mistake, in the console and as `snake-error`. */
export function report(host: EventTarget, attribute: string, value: unknown, text: string): void {
  const message = `<snake-game> ${text}`;
  console.warn(message);
  // Mistakes are found in the middle of an update, which a listener must not re-enter.
  queueMicrotask(() => emit(host, 'snake-error', { message, attribute, value }));
}

/** The words of whatever was thrown. */
export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
