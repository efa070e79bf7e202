import type { Settings } from '../../settings/presets.js';
import type { ArcadeHost } from '../../view/arcade-port.js';
import { journeyStages } from '../journey/index.js';
import { PageStages } from './page-stages.js';
import { Series } from './series.js';

/** Knows which series a tag offers: the page's own stages, or else the journey. */
export class Staging {
  readonly #pageStages: PageStages;
  readonly #own: Series;
  readonly #journey: Series;
  #isOnJourney = false;

  constructor(host: ArcadeHost) {
    this.#pageStages = new PageStages(host);
    this.#own = new Series(host, 'stages');
    this.#journey = new Series(host, 'journey');
    this.#journey.stages = journeyStages;
  }

  /** The series that the menu lists. */
  get offered(): Series {
    return this.#own.stages.length ? this.#own : this.#journey;
  }

  /** The series that is being played, if any. */
  get played(): Series | undefined {
    return this.#own.stages.length || this.#isOnJourney ? this.offered : undefined;
  }

  /** Reads the page's stages, and gives its settings for the menu. */
  read(page: Settings): Settings {
    const { stages, settings } = this.#pageStages.read(page);
    this.#own.stages = stages;
    return settings;
  }

  /** Lays the open stage, if there is one, over the player's choices. */
  adjust(chosen: Settings, isOnJourney: boolean): Settings {
    this.#isOnJourney = isOnJourney;
    return this.played?.adjust(chosen) ?? chosen;
  }
}
