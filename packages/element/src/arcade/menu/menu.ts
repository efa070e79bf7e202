import type { MenuSection } from '../../settings/parsers.js';
import type { Settings } from '../../settings/presets.js';
import type { ArcadeHost } from '../../view/arcade-port.js';
import { dailyVariant } from '../daily/challenge.js';
import { soundEntries, StoredValue } from '../storage/stored-value.js';
import {
  applyChoices,
  attributeOf,
  sectionsInTurn,
  type Choices,
  type Section,
  type Trial,
} from './choices.js';
import { optionsOf, randomMix, type Option } from './options.js';

/** All that follows from the page's settings and the player's choices. */
interface Outcome {
  readonly page: Settings;
  readonly choices: Choices;
  readonly chosen: Trial;
  readonly settings: Settings;
  readonly options: Partial<Record<Section, readonly Option[]>>;
}

const DOUBLE_TAP_MS = 400;

const isChoice = (text: unknown) => typeof text === 'string' && text.length < 1000;

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Owns the player's choices, and which section is open. */
export class Menu {
  readonly #host: ArcadeHost;
  readonly #stored = new StoredValue<Choices>('choices:1', (stored) =>
    soundEntries(stored, isChoice),
  );
  #outcome?: Outcome;
  /** `null` once the player has closed the sections. Until they open one, the first is open. */
  #opened?: Section | null;
  /** The button that is pointed at or has the focus, which the caption explains. */
  #pointed?: string;
  #returnedAt = -Infinity;

  constructor(host: ArcadeHost) {
    this.#host = host;
  }

  /** The page's settings under the player's choices. Gives the same object until either changes. */
  adjust(page: Settings): Settings {
    const last = this.#outcome;
    if (page === last?.page) return last.settings;
    if (page.storage !== last?.page.storage)
      return this.#settle(page, this.#stored.read(page.storage));
    // A page that changes an attribute means it, whatever was picked before.
    const overruled = sectionsInTurn.filter(
      (section) => !isSame(page[attributeOf(section)], last.page[attributeOf(section)]),
    );
    const dropped = Object.fromEntries(overruled.map((section) => [section, undefined]));
    return this.#settle(page, { ...last.choices, ...dropped });
  }

  get isDaily(): boolean {
    return !!this.#outcome?.settings.variant;
  }

  get pointed(): string | undefined {
    return this.#pointed;
  }

  /** The section whose options show, out of those on offer. */
  openAmong(offered: readonly MenuSection[]): Section | undefined {
    const sections = offered.filter((section) => section !== 'daily');
    if (this.#opened === undefined) return this.isDaily ? undefined : sections[0];
    return sections.find((section) => section === this.#opened);
  }

  chosenValue(section: Section): string {
    return this.#outcome?.chosen.values[section] ?? '';
  }

  optionsOf(section: Section): readonly Option[] {
    if (!this.#outcome) return [];
    const { options, chosen } = this.#outcome;
    return (options[section] ??= optionsOf(section, chosen, this.#pageValue(section), this.#box));
  }

  /** A card's button has led back here. */
  noteReturn(): void {
    this.#returnedAt = performance.now();
  }

  /** Whether a tap now is the second of a double tap on that button. */
  get isTooSoon(): boolean {
    return performance.now() - this.#returnedAt < DOUBLE_TAP_MS;
  }

  point(button?: string): void {
    this.#pointed = button;
    this.#host.element.requestUpdate();
  }

  /** Opens a section, or closes them all. Turning to the rules leaves the daily challenge. */
  open(section: Section | null): void {
    this.#opened = section;
    if (this.isDaily && section && section !== 'theme') this.#remember('daily', undefined);
    this.#host.element.requestUpdate();
  }

  toggleDaily(): void {
    this.#opened = null;
    this.#remember('daily', this.isDaily ? undefined : 'on');
  }

  pick(section: Section, text: string): void {
    this.#opened = section;
    this.#remember(section, text === this.#pageValue(section) ? undefined : text);
  }

  shuffle(): void {
    if (this.#outcome) this.pick('mode', randomMix(this.#outcome.chosen, this.#box));
  }

  get #box() {
    return this.#host.box();
  }

  /** What a section would be if the player had not chosen it. */
  #pageValue(section: Section): string {
    if (!this.#outcome) return '';
    const { page, choices } = this.#outcome;
    return applyChoices(page, { ...choices, [section]: undefined }, this.#box).values[section];
  }

  #remember(section: MenuSection, text: string | undefined): void {
    if (!this.#outcome) return;
    const { page, choices } = this.#outcome;
    // Only this one is written, so that another tab's choices stay.
    this.#stored.update(page.storage, (stored) => ({ ...stored, [section]: text }));
    this.#settle(page, { ...choices, [section]: text });
    this.#host.element.requestUpdate();
  }

  #settle(page: Settings, choices: Choices): Settings {
    const chosen = applyChoices(page, choices, this.#box);
    const isDaily = choices.daily && page.menu?.includes('daily');
    const settings = {
      ...chosen.settings,
      ...(isDaily && { variant: dailyVariant }),
    };
    this.#outcome = { page, choices, chosen, settings, options: {} };
    return settings;
  }
}
