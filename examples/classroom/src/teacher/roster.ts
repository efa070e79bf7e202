import { limits, type Problem } from '@snake/contest';
import { checkBot } from '../check-bot.js';
import { readBot } from '../files/read-bot.js';
import type { Upload } from '../files/upload.js';
import { rivals } from '../rivals.js';
import { freeName, sortedBy } from '../wording.js';
import type { Entry } from './entry.js';

export interface Refusal {
  readonly path: string;
  readonly reason: string;
}

/** Whether it is the file at that path, or is in the folder at that path. */
const isWithin = (upload: Upload, path: string) => `${upload.path}/`.startsWith(`${path}/`);

/** The bots that are entered, and an answer for each file that was not. */
export class Roster {
  readonly #onChange: () => void;
  readonly #onEntries: (entries: readonly Entry[]) => void;
  /** The entries that an earlier visit left. */
  readonly #earlier: readonly Entry[];
  #entries: readonly Entry[];
  #refusals: readonly Refusal[] = [];
  readonly #checks = new WeakMap<Entry, Problem | 'fine'>();
  readonly #newVersions = new WeakSet<Entry>();
  #filesInHand = 0;

  constructor(
    earlier: readonly Entry[],
    onChange: () => void,
    onEntries: (entries: readonly Entry[]) => void,
  ) {
    this.#entries = this.#earlier = earlier;
    this.#onChange = onChange;
    this.#onEntries = onEntries;
    for (const entry of earlier) void this.#check(entry);
  }

  /** By name. */
  get entries(): readonly Entry[] {
    return this.#entries;
  }

  get refusals(): readonly Refusal[] {
    return this.#refusals;
  }

  /** Whether files are still being read, so that a league would start without them. */
  get isReading(): boolean {
    return this.#filesInHand > 0;
  }

  /** What loading the bot showed, once that has been tried. */
  checkOf(entry: Entry): Problem | 'fine' | undefined {
    return entry.file ? this.#checks.get(entry) : 'fine';
  }

  /** Whether it has taken the place of other code from an earlier visit. */
  isNewVersion(entry: Entry): boolean {
    return this.#newVersions.has(entry);
  }

  async addFiles(uploads: readonly Upload[]): Promise<void> {
    this.#filesInHand += uploads.length;
    this.#onChange();
    const readings = await Promise.all(
      sortedBy(uploads, ({ path }) => path).map(
        async (upload) => [upload.path, await readBot(upload)] as const,
      ),
    );
    this.#filesInHand -= uploads.length;
    const refusals = this.#refusals.filter(
      ({ path }) => !uploads.some((upload) => isWithin(upload, path)),
    );
    for (const [path, reading] of readings) {
      const reason = 'refusal' in reading ? reading.refusal : this.#addBot(path, reading);
      if (reason) refusals.push({ path, reason });
    }
    this.#refusals = sortedBy(refusals, ({ path }) => path);
    this.#entriesChanged();
  }

  addRivals(): void {
    for (const { name } of rivals) {
      const isIn = this.#entries.some(({ wanted, file }) => wanted === name && !file);
      if (!isIn && !this.#isFull) this.#enter({ wanted: name });
    }
    this.#entriesChanged();
  }

  remove(entry: Entry): void {
    this.#entries = this.#entries.filter((each) => each !== entry);
    this.#entriesChanged();
  }

  clear(): void {
    this.#entries = this.#refusals = [];
    this.#entriesChanged();
  }

  #entriesChanged(): void {
    this.#onEntries(this.#entries);
    this.#onChange();
  }

  get #isFull(): boolean {
    return this.#entries.length >= limits.entrants;
  }

  /** Returns the reason why not, if it cannot be entered. */
  #addBot(path: string, { name, source }: { name: string; source: string }): string | undefined {
    // On another day, a file at the same path is the same pupil's newer work.
    const old = this.#entries.find(
      (each) => each.file?.path === path && this.#earlier.includes(each),
    );
    this.#entries = this.#entries.filter((each) => each !== old);
    const twin = this.#entries.find((each) => each.wanted === name && each.file?.source === source);
    if (twin) return `The very same file is already in, as ${twin.name}.`;
    if (this.#isFull) return `The league is full: it takes ${limits.entrants} bots.`;
    const entry = this.#enter({ wanted: name, file: { path, source } }, old?.name);
    if (old && old.file?.source !== source) this.#newVersions.add(entry);
    void this.#check(entry);
    return undefined;
  }

  #enter(unnamed: Omit<Entry, 'name'>, name = unnamed.wanted): Entry {
    const taken = this.#entries.map(({ name }) => name);
    const entry = { ...unnamed, name: freeName(name, taken) };
    this.#entries = sortedBy([...this.#entries, entry], ({ name }) => name);
    return entry;
  }

  async #check(entry: Entry): Promise<void> {
    if (!entry.file) return;
    this.#checks.set(entry, (await checkBot(entry.file.source)) ?? 'fine');
    this.#onChange();
  }
}
