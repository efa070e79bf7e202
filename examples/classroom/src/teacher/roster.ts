import { codeBot, limits, type Entrant, type Problem } from '@snake/contest';
import { checkBot } from '../check-bot.js';
import { readBot } from '../files/read-bot.js';
import type { Upload } from '../files/upload.js';
import { rivals } from '../rivals.js';
import { freeName, sortedBy } from '../wording.js';

export interface Entry {
  readonly name: string;
  /** The name that it asked for, which another bot may have had. */
  readonly wanted: string;
  readonly entrant: Entrant;
  /** A built-in rival has none. */
  readonly file?: { readonly path: string; readonly source: string };
}

export interface Refusal {
  readonly path: string;
  readonly reason: string;
}

/** Whether it is the file at that path, or is in the folder at that path. */
const isWithin = (upload: Upload, path: string) => `${upload.path}/`.startsWith(`${path}/`);

/** The bots that are entered, and an answer for each file that was not. */
export class Roster {
  readonly #onChange: () => void;
  #entries: readonly Entry[] = [];
  #refusals: readonly Refusal[] = [];
  readonly #checks = new WeakMap<Entry, Problem | 'fine'>();
  #filesInHand = 0;
  #checking = Promise.resolve();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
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
    this.#onChange();
  }

  addRivals(): void {
    for (const { name, bot } of rivals) {
      const isIn = this.#entries.some(({ entrant }) => entrant === bot);
      if (!isIn && !this.#isFull) this.#enter({ wanted: name, entrant: bot });
    }
    this.#onChange();
  }

  remove(entry: Entry): void {
    this.#entries = this.#entries.filter((each) => each !== entry);
    this.#onChange();
  }

  clear(): void {
    this.#entries = this.#refusals = [];
    this.#onChange();
  }

  get #isFull(): boolean {
    return this.#entries.length >= limits.entrants;
  }

  /** Returns the reason why not, if it cannot be entered. */
  #addBot(path: string, { name, source }: { name: string; source: string }): string | undefined {
    const twin = this.#entries.find((each) => each.wanted === name && each.file?.source === source);
    if (twin) return `The very same file is already in, as ${twin.name}.`;
    if (this.#isFull) return `The league is full: it takes ${limits.entrants} bots.`;
    const entrant = codeBot(source, { file: path.split('/').at(-1) });
    const entry = this.#enter({ wanted: name, entrant, file: { path, source } });
    // One at a time, since each check starts a thread.
    this.#checking = this.#checking.then(() => this.#check(entry, source));
    return undefined;
  }

  #enter(unnamed: Omit<Entry, 'name'>): Entry {
    const taken = this.#entries.map(({ name }) => name);
    const entry = { ...unnamed, name: freeName(unnamed.wanted, taken) };
    this.#entries = sortedBy([...this.#entries, entry], ({ name }) => name);
    return entry;
  }

  async #check(entry: Entry, source: string): Promise<void> {
    if (!this.#entries.includes(entry)) return;
    const problem = await checkBot(source);
    this.#checks.set(entry, problem ?? 'fine');
    this.#onChange();
  }
}
