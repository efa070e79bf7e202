import type { Edit, GameEvent, GameView } from '@snake/core';
import type { LocalDriver } from '../drivers/local.js';
import type { Report } from '../events/dispatch.js';
import type { Notice, StageResult } from '../events/event-map.js';
import type { Occasion } from '../phase/phase.js';
import type { Happening } from '../phase/transitions.js';
import type { BestScores } from '../scores/best-scores.js';
import type { Refuse } from '../settings/rules.js';
import type { State } from './state.js';

/** Hears how the game on show has changed. */
export interface Board {
  ticked(events: readonly GameEvent[]): void;
  edited(edit: Edit): void;
  /** The game, or another copy of it, may be at any tick. */
  jumped(game: GameView, events?: readonly GameEvent[]): void;
}

/** What the store needs of the element around it. */
export interface Surroundings {
  readonly scores: BestScores;
  readonly board: Board;
  readonly refuse: Refuse;
  readonly report: Report;
  /** Hears of each game that counts towards the player's records, as it ends or is left. */
  readonly onCounted: (game: GameView) => void;
  /** Hears of the end of each game that people play here, and says what that means for its stage. */
  readonly onEnded: (own: LocalDriver) => StageResult | undefined;
}

/** The only means of changing the state. The store hands it to an action. */
export interface Change extends Surroundings {
  /** It follows each `update` and each happening at once. */
  readonly state: State;
  readonly update: (patch: Partial<Omit<State, 'phase'>>) => void;
  /** Moves the phase on, starts or pauses the game to match, and tells the page. */
  readonly happen: (happening: Happening, occasion?: Occasion) => void;
  /** Queues an event, which is dispatched once the action is complete. */
  readonly tell: (notice: Notice, onAnswer?: (isAllowed: boolean) => void) => void;
}
