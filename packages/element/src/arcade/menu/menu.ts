import type { MenuSection } from '../../settings/parsers.js';
import type { Settings } from '../../settings/presets.js';
import { isSameJson } from '../../values/sameness.js';
import type { ArcadeHost } from '../../view/arcade-port.js';
import { dailyVariant } from '../daily/challenge.js';
import { soundEntries, StoredValue } from '../storage/stored-value.js';
import {
  applyChoices,
  attributeOf,
  namesIn,
  sectionsInTurn,
  tryOut,
  type Choices,
  type Course,
  type Section,
  type Trial,
  type Values,
} from './choices.js';
import { obstacleTo, type Obstacle } from './obstacles.js';
import { randomMix } from './options.js';

/** All that follows from the page's settings and the player's choices. */
interface Outcome {
  readonly page: Trial;
  readonly choices: Choices;
  readonly chosen: Trial;
  readonly course?: Course;
  readonly settings: Settings;
  /** Choices that looked possible, but that gave no game when they were picked. */
  readonly failed: Set<string>;
}

const MOST_DRAWS = 8;

const courses = ['daily', 'journey'] as const;

const isChoice = (text: unknown) => typeof text === 'string' && text.length < 1000;

/** Modes run in an order of their own, so a list of them is compared as a set. */
const isSameValue = (a: string, b: string) => isSameJson(namesIn(a).sort(), namesIn(b).sort());

/** With no other rules to choose, the stages are always on. */
export const offersOnlyStages = ({ menu = [] }: Settings): boolean =>
  menu.filter((section) => section !== 'theme').join() === 'journey';

function outcomeOf(page: Trial, choices: Choices, chosen: Trial): Outcome {
  const course = offersOnlyStages(page.settings)
    ? 'journey'
    : courses.find((each) => choices[each] && page.settings.menu?.includes(each));
  const settings =
    course === 'daily' ? { ...chosen.settings, variant: dailyVariant } : chosen.settings;
  return { page, choices, chosen, course, settings, failed: new Set() };
}

/** Owns the player's choices. */
export class Menu {
  /** The course that the player has last turned off, until they turn one on. */
  left?: Course;
  readonly #host: ArcadeHost;
  readonly #stored = new StoredValue<Choices>('choices:1', (stored) =>
    soundEntries(stored, isChoice),
  );
  #outcome: Outcome;

  constructor(host: ArcadeHost, page: Settings) {
    this.#host = host;
    this.#outcome = this.#settle(page, this.#stored.read(page.storage));
  }

  /** The page's settings under the player's choices. Gives the same object until either changes. */
  adjust(page: Settings): Settings {
    const { page: last, choices, settings } = this.#outcome;
    if (page === last.settings) return settings;
    // A page that changes an attribute means it, whatever was picked before.
    const overruled = sectionsInTurn.filter(
      (section) => !isSameJson(page[attributeOf(section)], last.settings[attributeOf(section)]),
    );
    const kept = { ...choices, ...Object.fromEntries(overruled.map((each) => [each, undefined])) };
    const isSameStorage = page.storage === last.settings.storage;
    this.#outcome = this.#settle(page, isSameStorage ? kept : this.#stored.read(page.storage));
    return this.#outcome.settings;
  }

  /** The daily challenge or the journey, if the player is on either. */
  get course(): Course | undefined {
    return this.#outcome.course;
  }

  /** What the player has chosen, any course aside. */
  get values(): Values {
    return this.#outcome.chosen.values;
  }

  /** What the page's attributes alone give. */
  get pageValues(): Values {
    return this.#outcome.page.values;
  }

  obstacleTo(section: Section, text: string): Obstacle | undefined {
    const { chosen, failed } = this.#outcome;
    if (text === chosen.values[section]) return undefined;
    return failed.has(`${section} ${text}`) ? 'clash' : obstacleTo(section, text, chosen);
  }

  /** Turns one course on, or none. */
  follow(course?: Course): void {
    this.left = course ? undefined : this.course;
    const { page, chosen } = this.#outcome;
    for (const each of courses) {
      if (page.settings.menu?.includes(each))
        this.#remember(each, each === course ? 'on' : undefined, chosen);
    }
  }

  /** Returns false, and changes nothing, if the choice gives no game or costs another choice. Other rules leave a course. */
  pick(section: Section, text: string): boolean {
    const { page, choices, chosen, failed } = this.#outcome;
    // What the page gives anyway is no choice, so it follows the page from then on.
    for (const choice of isSameValue(text, page.values[section]) ? [undefined, text] : [text]) {
      const trial = applyChoices(page, { ...choices, [section]: choice }, this.#host.box());
      const hasLost = (each: Section) =>
        each !== section &&
        choices[each] !== undefined &&
        trial.values[each] !== chosen.values[each];
      if (!isSameValue(trial.values[section], text) || sectionsInTurn.some(hasLost)) continue;
      this.#remember(section, choice, trial);
      if (this.course && section !== 'theme') this.follow();
      return true;
    }
    failed.add(`${section} ${text}`);
    this.#host.element.requestUpdate();
    return false;
  }

  shuffle(): void {
    for (let draws = 0; draws < MOST_DRAWS; draws++)
      if (this.pick('mode', randomMix(this.#outcome.chosen))) return;
  }

  #remember(section: MenuSection, text: string | undefined, chosen: Trial): void {
    const { page, choices } = this.#outcome;
    const { storage } = page.settings;
    // Only this one is written, so that another tab's choices stay.
    this.#stored.update(storage, (stored) => ({ ...stored, [section]: text }));
    this.#outcome = outcomeOf(page, { ...choices, [section]: text }, chosen);
    this.#host.element.requestUpdate();
  }

  #settle(settings: Settings, choices: Choices): Outcome {
    const box = this.#host.box();
    const page = tryOut(settings, box);
    return outcomeOf(page, choices, applyChoices(page, choices, box));
  }
}
