import type { MenuSection } from '../settings/parsers.js';
import type { Challenges } from './challenges.js';
import type { DailyRecords } from './daily/records.js';
import type { Races } from './ghost/races.js';
import type { Layers } from './layers/layers.js';
import type { Menu } from './menu/menu.js';
import type { ShareButton } from './share/share-button.js';
import type { Series } from './stages/series.js';

/** What the arcade's templates read and call, beside their context. */
export interface Features {
  readonly layers: Layers;
  readonly challenges: Challenges;
  readonly races: Races;
  readonly daily: DailyRecords;
  readonly share: ShareButton;
  readonly menu?: Menu;
  /** The sections that the menu has now. With none, there is no menu to open. */
  readonly sections: readonly MenuSection[];
  /** The series that the menu lists. */
  readonly offeredSeries: Series;
  /** The series that is being played, if any. */
  readonly series?: Series;
  /** How far the player is ahead of the ghost, if there is one. */
  readonly lead?: number;
}
