import type { LocalDriver } from '../drivers/local.js';
import type { Card } from '../phase/cards.js';
import type { MenuSection } from '../settings/parsers.js';
import type { DailyRecords } from './daily/records.js';
import type { Races } from './ghost/races.js';
import type { Layers } from './layers/layers.js';
import type { Menu } from './menu/menu.js';
import type { ChallengeLink } from './share/challenge-link.js';
import type { ShareButton } from './share/share-button.js';
import type { ReadStage } from './stages/read-stage.js';
import type { Series } from './stages/series.js';

/** What the arcade's templates read and call beside their context, while the element's own game has a card. */
export interface Features {
  readonly own: LocalDriver;
  readonly card: Card;
  readonly layers: Layers;
  readonly link: ChallengeLink;
  readonly races: Races;
  readonly daily: DailyRecords;
  readonly share: ShareButton;
  readonly menu: Menu;
  /** The sections that the menu has now. With none, there is no menu to open. */
  readonly sections: readonly MenuSection[];
  /** The page's own stages, or else the journey. */
  readonly series: Series;
  /** The stage that a person is playing, if any. */
  readonly stage?: ReadStage;
}
