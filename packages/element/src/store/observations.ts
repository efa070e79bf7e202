// What the element learns about the page around it.
import { isOutOfSight, type Sight } from '../phase/situation.js';
import { isKeptStill } from '../phase/time.js';
import type { Change } from './change.js';

export function noteSight({ state, update, happen }: Change, sight: Sight | undefined): void {
  const wasOutOfSight = isOutOfSight(state);
  update({ sight });
  if (wasOutOfSight && !isOutOfSight(state)) happen('sightRegained');
  happen('sightChanged');
}

/** The board is gone, though it may never have been reported in sight. */
export function noteBoardLost({ happen }: Change): void {
  happen('sightLost');
}

/** Focus that lands on a button is for that button, and a move inside the game is no news. */
export function noteFocus(change: Change, hasFocus: boolean, isOnButton = false): void {
  const isNews = !hasFocus || !(change.state.hasFocus || isOnButton);
  change.update({ hasFocus });
  if (isNews) change.happen(hasFocus ? 'focusGained' : 'focusLost');
}

export function noteSolitude({ update }: Change, isAlone: boolean): void {
  update({ isAlone });
}

export function noteStillness({ state, update, happen }: Change, prefersStillness: boolean): void {
  update({ prefersStillness });
  if (isKeptStill(state)) happen('pauseAsked');
}

export function noteLanguage({ update }: Change, lang: string): void {
  update({ lang });
}
