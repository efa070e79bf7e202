import { limits, type Problem } from '@snake/contest';
import { checkBot } from '../check-bot.js';
import { readBots, type BotFile, type NamedBot, type Refusal } from '../files/read-bots.js';
import type { Upload } from '../files/upload.js';
import { rivals } from '../rivals.js';
import { sortedBy } from '../wording.js';
import { numbered, type Entry, type Unnumbered } from './entry.js';

const FULL = `The league is full: it takes ${limits.entrants} bots.`;

/** What the latest files have done to a bot that was in before them. */
export type News = 'unchanged' | 'replaced';

/** Whether it is the file at that path, or is in the folder at that path. */
const isWithin = (upload: Upload, path: string) => `${upload.path}/`.startsWith(`${path}/`);

const isSameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/**
 * The bots that are entered, and an answer for each file that was not. A file with a new name is
 * entered. One with a known name is already in if its code is the same, and otherwise waits for
 * the teacher, since only they can tell new work from another pupil's.
 */
export class Roster {
  readonly #onChange: () => void;
  readonly #onEntries: (entries: readonly Entry[]) => void;
  #entries: readonly Entry[];
  #waiting: readonly NamedBot[] = [];
  #refusals: readonly Refusal[] = [];
  readonly #checks = new WeakMap<BotFile, Problem | 'fine'>();
  readonly #news = new Map<BotFile | undefined, News>();
  #filesInHand = 0;

  constructor(
    entries: readonly Entry[],
    onChange: () => void,
    onEntries: (entries: readonly Entry[]) => void,
  ) {
    this.#entries = entries;
    this.#onChange = onChange;
    this.#onEntries = onEntries;
    for (const { file } of entries) if (file) void this.#check(file);
  }

  /** By name. */
  get entries(): readonly Entry[] {
    return this.#entries;
  }

  /** The files that have the name of an entry, and other code. */
  get waiting(): readonly NamedBot[] {
    return this.#waiting;
  }

  /** By path. */
  get refusals(): readonly Refusal[] {
    return sortedBy(this.#refusals, ({ path }) => path);
  }

  /** Whether files are still being read, so that a league would start without them. */
  get isReading(): boolean {
    return this.#filesInHand > 0;
  }

  /** What the bot's first move showed, once that has been tried. */
  checkOf({ file }: Entry): Problem | 'fine' | undefined {
    return file ? this.#checks.get(file) : 'fine';
  }

  newsOf({ file }: Entry): News | undefined {
    return this.#news.get(file);
  }

  namesakesOf({ name }: NamedBot): Entry[] {
    return this.#entries.filter(({ wanted, file }) => file && isSameName(wanted, name));
  }

  async addFiles(uploads: readonly Upload[]): Promise<void> {
    this.#filesInHand += uploads.length;
    this.#onChange();
    const { bots, refusals } = await readBots(sortedBy(uploads, ({ path }) => path));
    this.#filesInHand -= uploads.length;
    const untouched = this.#refusals.filter(
      ({ path }) => !uploads.some((upload) => isWithin(upload, path)),
    );
    this.#refusals = [...untouched, ...refusals];
    this.#news.clear();
    this.#settle([...this.#waiting, ...bots]);
  }

  addRivals(): void {
    for (const { name } of rivals) {
      const isIn = this.#entries.some(({ wanted, file }) => wanted === name && !file);
      if (!isIn) this.#enter({ wanted: name });
    }
    this.#settle();
  }

  replace(old: Entry, bot: NamedBot): void {
    const { file } = bot;
    this.#entries = this.#entries.map((each) => (each === old ? { ...old, file } : each));
    this.#news.set(file, 'replaced');
    void this.#check(file);
    this.dismiss(bot);
  }

  /** The one entry that a waiting file could replace, unless more bots than these two have the name. */
  predecessorOf(bot: NamedBot): Entry | undefined {
    const namesakes = this.namesakesOf(bot);
    const contenders = this.#waiting.filter(({ name }) => isSameName(name, bot.name));
    return namesakes.length === 1 && contenders.length === 1 ? namesakes[0] : undefined;
  }

  keepBoth(bot: NamedBot): void {
    this.#enter({ wanted: bot.name, file: bot.file });
    this.dismiss(bot);
  }

  dismiss(bot: NamedBot): void {
    this.#settle(this.#waiting.filter((each) => each !== bot));
  }

  remove(entry: Entry): void {
    this.#entries = numbered(this.#entries.filter((each) => each !== entry));
    this.#settle();
  }

  clear(): void {
    this.#entries = this.#refusals = [];
    this.#settle([]);
  }

  /** Deals with each of these that needs no answer, and leaves the rest waiting. */
  #settle(bots = this.#waiting): void {
    const waiting: NamedBot[] = [];
    for (const bot of bots) {
      const { name, file } = bot;
      const namesakes = this.namesakesOf(bot);
      const twin = namesakes.find((each) => each.file?.source === file.source);
      const isWaiting = waiting.some(
        (each) => isSameName(each.name, name) && each.file.source === file.source,
      );
      if (twin) this.#news.set(twin.file, 'unchanged');
      else if (!namesakes.length) this.#enter({ wanted: name, file });
      else if (!isWaiting) waiting.push(bot);
    }
    this.#waiting = waiting;
    this.#onEntries(this.#entries);
    this.#onChange();
  }

  #enter(bot: Unnumbered): void {
    if (this.#entries.length < limits.entrants) {
      this.#entries = numbered([...this.#entries, bot]);
      if (bot.file) void this.#check(bot.file);
    } else if (bot.file) {
      this.#refusals = [...this.#refusals, { path: bot.file.path, reason: FULL }];
    }
  }

  async #check(file: BotFile): Promise<void> {
    this.#checks.set(file, (await checkBot(file.source)) ?? 'fine');
    this.#onChange();
  }
}
