import { freeName } from '../wording.js';
import {
  createDraft,
  FIRST_NAME,
  newKey,
  readDraft,
  readDrafts,
  writeDraft,
  type Draft,
} from './draft.js';
import starter from './starter.js?raw';
import { readStored, store } from './storage.js';

/** Browsers refuse a page that rewrites its history entry on every key. */
const REMEMBER_AFTER_MS = 400;

/** What a tab keeps in its history entry, which outlasts a reload and needs no storage. */
interface TabMemory {
  readonly openKey: string;
  readonly unstored: readonly Draft[];
}

/**
 * The pupil's bots, each stored under a key of its own at every change. No text gives way to
 * another: a new or opened bot is added, and a bot that two tabs have both changed becomes two.
 */
export class Drafts {
  readonly #onChange: () => void;
  /** The drafts that storage has refused. */
  readonly #unstored = new Map<string, Draft>();
  #open: Draft;
  /** The open draft in storage, as this tab last saw it. */
  #seen?: string;
  #hasEdited = false;
  #wasSplit = false;
  #all?: Draft[];
  #willRemember = false;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    const { openKey, unstored = [] } = (history.state ?? {}) as Partial<TabMemory>;
    for (const draft of unstored) this.#unstored.set(draft.key, draft);
    this.#open = this.#find(openKey);
    this.#show(this.#open);
    this.#storeAll();

    addEventListener('storage', () => this.#followOtherTab());
    addEventListener('beforeunload', (event) => {
      this.#storeAll();
      this.#remember();
      if (!this.isAllStored) event.preventDefault();
    });
  }

  get open(): Draft {
    return this.#open;
  }

  /** The latest first. */
  get all(): readonly Draft[] {
    const kept = (this.#all ??= this.#kept());
    return kept.some(({ key }) => key === this.#open.key) ? kept : [this.#open, ...kept];
  }

  get isAllStored(): boolean {
    return !this.#unstored.size;
  }

  /** Whether the open draft is a copy, made because another tab changed the first. */
  get wasSplit(): boolean {
    return this.#wasSplit;
  }

  edit(change: Partial<Pick<Draft, 'name' | 'source'>>): void {
    if (this.#isChangedElsewhere()) this.#split();
    // Two new tabs each start a first bot.
    const isFirstEdit = !this.#seen && !this.#unstored.has(this.#open.key);
    const name = isFirstEdit ? this.#freeName(this.#open.name) : this.#open.name;
    this.#hasEdited = true;
    if (change.name !== undefined) this.#wasSplit = false;
    this.#open = { ...this.#open, name, ...change, changedAt: Date.now() };
    this.#keepOpen();
  }

  add(name = FIRST_NAME, source = starter): void {
    this.#show(createDraft(this.#freeName(name), source));
    this.#keepOpen();
  }

  switchTo(key: string): void {
    this.#show(this.#find(key));
    this.#changed();
  }

  deleteOpen(): void {
    const { key } = this.#open;
    store(key);
    this.#unstored.delete(key);
    this.#storeAll();
    this.#show(this.#find());
    this.#changed();
  }

  #kept(): Draft[] {
    const drafts = [...readDrafts(), ...this.#unstored.values()];
    const byKey = new Map(drafts.map((draft) => [draft.key, draft]));
    return [...byKey.values()].sort((a, b) => b.changedAt - a.changedAt);
  }

  /** That draft, or else the latest, or else a first one, which is stored once it is changed. */
  #find(key?: string): Draft {
    const kept = this.#kept();
    return kept.find((draft) => draft.key === key) ?? kept[0] ?? createDraft(FIRST_NAME, starter);
  }

  #freeName(wanted: string): string {
    const taken = this.#kept().map(({ name }) => name);
    return freeName(wanted, taken);
  }

  #show(draft: Draft): void {
    this.#open = draft;
    this.#seen = readStored(draft.key);
    this.#hasEdited = this.#unstored.has(draft.key);
    this.#wasSplit = false;
    // While it waited for room, another tab may have stored a later text under its key.
    if ((readDraft(draft.key)?.changedAt ?? 0) > draft.changedAt) {
      this.#split();
      this.#unstored.set(this.#open.key, this.#open);
    }
  }

  #isChangedElsewhere(): boolean {
    return readStored(this.#open.key) !== this.#seen;
  }

  #split(): void {
    const isDeleted = !readStored(this.#open.key);
    this.#unstored.delete(this.#open.key);
    this.#open = { ...this.#open, key: newKey(), name: this.#freeName(this.#open.name) };
    this.#seen = undefined;
    this.#wasSplit = !isDeleted;
  }

  #followOtherTab(): void {
    if (this.#isChangedElsewhere() && this.#hasEdited) {
      this.#split();
      this.#keepOpen();
    } else {
      if (this.#isChangedElsewhere()) this.#show(readDraft(this.#open.key) ?? this.#open);
      this.#changed();
    }
  }

  #storeAll(): void {
    for (const draft of this.#unstored.values()) {
      const isOpen = draft.key === this.#open.key;
      // While a closed draft waited for room, another tab may have used its key.
      const key = isOpen ? draft.key : newKey();
      const text = writeDraft({ ...draft, key });
      if (!text) continue;
      this.#unstored.delete(draft.key);
      if (isOpen) this.#seen = text;
    }
  }

  #keepOpen(): void {
    this.#unstored.set(this.#open.key, this.#open);
    this.#storeAll();
    this.#changed();
  }

  #changed(): void {
    this.#all = undefined;
    if (!this.#willRemember) setTimeout(() => this.#remember(), REMEMBER_AFTER_MS);
    this.#willRemember = true;
    this.#onChange();
  }

  #remember(): void {
    this.#willRemember = false;
    const memory: TabMemory = { openKey: this.#open.key, unstored: [...this.#unstored.values()] };
    history.replaceState(memory, '');
  }
}
