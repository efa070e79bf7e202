const STORE = 'records';

/** What has become of a tab's value. Storage may refuse it, or another tab store its own. */
export type StorageState = 'storing' | 'stored' | 'refused' | 'replaced';

const resultOf = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('Storage has failed'));
  });

let database: Promise<IDBDatabase> | undefined;

async function openStore(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const request = indexedDB.open('snake-classroom', 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    database = resultOf(request);
  }
  return (await database).transaction(STORE, mode).objectStore(STORE);
}

/** Gives whether it was stored. A full disk shows only when the transaction ends. */
async function put(key: string, value: unknown): Promise<boolean> {
  const store = await openStore('readwrite');
  store.put(value, key);
  return new Promise((resolve) => {
    store.transaction.oncomplete = () => resolve(true);
    store.transaction.onabort = () => resolve(false);
  });
}

/**
 * One value that outlasts the tab. It is in IndexedDB, since a league can be far larger than the
 * `localStorage` that the pupils' bots need.
 */
export class Archive<Value> {
  /** Called when `state` has changed. */
  onChange?: () => void;
  readonly #key: string;
  readonly #otherTabs: BroadcastChannel;
  #writes = 0;
  #state: StorageState = 'stored';

  constructor(key: string) {
    this.#key = key;
    this.#otherTabs = new BroadcastChannel(`snake-classroom:${key}`);
    this.#otherTabs.onmessage = () => this.#become('replaced');
  }

  get state(): StorageState {
    return this.#writes ? 'storing' : this.#state;
  }

  read(): Promise<Value | undefined> {
    return openStore('readonly')
      .then((store) => resultOf(store.get(this.#key) as IDBRequest<Value | undefined>))
      .catch(() => undefined);
  }

  async write(value: Value | undefined): Promise<void> {
    this.#writes++;
    const isStored = await put(this.#key, value).catch(() => false);
    this.#writes--;
    if (isStored) this.#otherTabs.postMessage('stored');
    this.#become(isStored ? 'stored' : 'refused');
  }

  #become(state: StorageState): void {
    this.#state = state;
    this.onChange?.();
  }
}
