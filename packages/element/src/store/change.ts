import type { Direction, Edit, GameEvent, GameView } from '@snake/core';
import type { Notice } from '../events/event-map.js';
import type { BestScores } from '../scores/best-scores.js';
import type { Refuse } from '../settings/rules.js';
import type { WritableState } from './state.js';

/** All that the store needs from outside itself. A test can supply it without a DOM. */
export interface Surroundings {
  readonly scores: Pick<BestScores, 'read' | 'record'>;
  readonly now: () => number;
  readonly refuse: Refuse;
  readonly report: (attribute: string, value: unknown, message: string) => void;
  /** Dispatches an event, and returns false if a listener cancelled it. */
  readonly dispatch: (notice: Notice) => boolean;
  /** Gives the board the keys, and brings all of it into view. */
  readonly approach: () => void;
  /** Offers a move to the arcade's buttons, and returns whether they used it. */
  readonly navigate: (move: Direction | 'press', device: 'keys' | 'gamepad') => boolean;
  /** Sends the store whatever a listener has just set on the element. */
  readonly catchUp: () => void;
  /** Called after each transition that did more than let time pass. */
  readonly changed: (isOnlyInGame: boolean) => void;
  /** Hears how the game on show has changed. */
  readonly board: {
    ticked(events: readonly GameEvent[]): void;
    edited(edit: Edit): void;
    /** The page's game, or another copy of it, may be at any tick. */
    jumped(game: GameView, events?: readonly GameEvent[]): void;
  };
}

/** What a transition works with. */
export interface Change extends Pick<
  Surroundings,
  'scores' | 'now' | 'refuse' | 'report' | 'board'
> {
  readonly state: WritableState;
  /** Queues an event, which is dispatched once the transition is complete. */
  readonly tell: (notice: Notice) => void;
}
