import { isLocal } from '../../drivers/driver.js';
import { cardOf, type Card } from '../../phase/cards.js';
import type { Situation } from '../../phase/situation.js';

/** The card that the arcade adds to: that of the element's own game, while nobody is playing it. */
export function idleCardOf(situation: Situation): Card | undefined {
  const card = isLocal(situation.driver) ? cardOf(situation) : undefined;
  return card === 'cue' ? undefined : card;
}
