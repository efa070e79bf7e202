import type { MenuSection } from '../../settings/parsers.js';
import type { Settings } from '../../settings/presets.js';
import { isSameJson } from '../../values/sameness.js';
import type { ArcadeHost } from '../../view/arcade-port.js';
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
} from './choices.js';
import { obstacleTo, type Obstacle } from './obstacles.js';
import { randomMix } from './options.js';

const MOST_DRAWS = 8;

const courses = ['daily', 'journey'] as const;

const isChoice = (text: unknown) => typeof text === 'string' && text.length < 1000;

/** Modes run in an order of their own, so a list of them is compared as a set. */
const isSameValue = (a: string, b: string) => isSameJson(namesIn(a).sort(), namesIn(b).sort());

/** With no other rules to choose, the stages are always on. */
export const offersOnlyStages = ({ menu = [] }: Settings): boolean =>
  menu.filter((section) => section !== 'theme').join() === 'journey';

/** Owns the player's choices. `adjust` comes before any other call. */
export class Menu {
  /** The course that the player has last turned off, until they turn one on. */
  left?: Course;
  /** What the page's attributes alone give. */
  page!: Trial;
  /** What the player's choices make of that, any course aside. */
  chosen!: Trial;
  readonly #host: ArcadeHost;
  readonly #stored = new StoredValue<Choices>('choices:1', (stored) =>
    soundEntries(stored, isChoice),
  );
  #asked?: Settings;
  #choices: Choices = {};
  /** Choices that looked possible, but that gave no game when they were picked. */
  readonly #failed = new Set<string>();

  constructor(host: ArcadeHost) {
    this.#host = host;
  }

  /** The page's settings under the player's choices. Gives the same object until either changes. */
  adjust(page: Settings): Settings {
    const last = this.#asked;
    if (page === last) return this.chosen.settings;
    this.#asked = page;
    // A page that changes an attribute means it, whatever was picked before.
    for (const section of sectionsInTurn) {
      if (!isSameJson(page[attributeOf(section)], last?.[attributeOf(section)]))
        this.#choices[section] = undefined;
    }
    if (page.storage !== last?.storage) this.#choices = this.#stored.read(page.storage);
    this.page = tryOut(page, this.#host.box());
    this.chosen = applyChoices(this.page, this.#choices, this.#host.box());
    this.#failed.clear();
    return this.chosen.settings;
  }

  /** The daily challenge or the journey, if the player is on either. */
  get course(): Course | undefined {
    if (offersOnlyStages(this.page.settings)) return 'journey';
    return this.#courses.find((each) => this.#choices[each]);
  }

  obstacleTo(section: Section, text: string): Obstacle | undefined {
    const { chosen } = this;
    if (text === chosen.values[section]) return undefined;
    return this.#failed.has(`${section} ${text}`) ? 'clash' : obstacleTo(section, text, chosen);
  }

  /** Turns one course on, or none. */
  follow(course?: Course): void {
    this.left = course ? undefined : this.course;
    for (const each of this.#courses) this.#remember(each, each === course ? 'on' : undefined);
  }

  /** Returns false, and changes nothing, if the choice gives no game or costs another choice. Other rules leave a course. */
  pick(section: Section, text: string): boolean {
    const { page, chosen } = this;
    const choices = this.#choices;
    // What the page gives anyway is no choice, so it follows the page from then on.
    for (const choice of isSameValue(text, page.values[section]) ? [undefined, text] : [text]) {
      const trial = applyChoices(page, { ...choices, [section]: choice }, this.#host.box());
      const hasLost = (each: Section) =>
        each !== section &&
        choices[each] !== undefined &&
        trial.values[each] !== chosen.values[each];
      if (!isSameValue(trial.values[section], text) || sectionsInTurn.some(hasLost)) continue;
      this.chosen = trial;
      this.#remember(section, choice);
      if (this.course && section !== 'theme') this.follow();
      return true;
    }
    this.#failed.add(`${section} ${text}`);
    this.#host.element.requestUpdate();
    return false;
  }

  shuffle(): void {
    for (let draws = 0; draws < MOST_DRAWS; draws++)
      if (this.pick('mode', randomMix(this.chosen))) return;
  }

  get #courses(): Course[] {
    return courses.filter((each) => this.page.settings.menu?.includes(each));
  }

  #remember(section: MenuSection, text?: string): void {
    // Only this one is written, so that another tab's choices stay.
    this.#stored.update(this.page.settings.storage, (stored) => ({ ...stored, [section]: text }));
    this.#choices[section] = text;
    this.#failed.clear();
    this.#host.element.requestUpdate();
  }
}
