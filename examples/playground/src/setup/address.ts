// Each history entry names some work, which the tab's storage has at once and in full. The address
// follows a moment later, for bookmarks and for other people.
import { defaultSetup, type Setup } from './attributes.js';
import { decodeLink, LinkError, linkTo } from './link.js';
import { store } from './store.js';
import { recall, remember } from './tab-storage.js';
import { takeTyping } from './typing.js';
import { differences, linked, opened, replaced, type Work } from './work.js';

/** Browsers refuse a page that rewrites its address many times a second. */
const SETTLE_MS = 350;

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');
const idOfEntry = () => (history.state as { id?: string } | null)?.id;

/** The work on show, as it was last kept, and its name. */
let current = { id: newId(), work: store.state.work };
let timer = 0;

/** The part of the page that a fragment names, if it is no set-up. */
export const sectionIn = (hash: string) => document.getElementById(hash.slice(1));

/** The game's own Share makes links such as `#snake=REPLAY`, which it reads itself if it has `share`. */
const isRace = (hash: string) => hash.startsWith('#snake=');
const raceSetup: Setup = { ...defaultSetup, share: '' };

const withoutFragment = () => location.pathname + location.search;

async function writeAddress(): Promise<void> {
  if (isRace(location.hash)) return;
  const { id, work } = current;
  const setup = linked(work);
  const isDefault = !differences(setup, defaultSetup).length;
  const url = isDefault ? withoutFragment() : await linkTo(setup);
  if (work === current.work && id === idOfEntry()) history.replaceState({ id }, '', url);
}

/** Makes the history entry stand for the work on show. */
function keep(): void {
  const { id, work } = current;
  remember(id, work);
  if (id !== idOfEntry()) history.replaceState({ id }, '');
  // A changed set-up leaves a race at once, or its new game would find the run in the address.
  if (isRace(location.hash) && differences(linked(work), raceSetup).length)
    history.replaceState({ id }, '', withoutFragment());
  clearTimeout(timer);
  timer = setTimeout(writeAddress, SETTLE_MS);
}

function show(id: string, work: Work): void {
  current = { id, work };
  keep();
  store.open(work);
}

/** Shows what the history entry stands for. */
async function read(): Promise<void> {
  clearTimeout(timer);
  const { hash } = location;
  const id = idOfEntry() ?? newId();
  const own = recall<Work>(id);
  if (own) return show(id, own);
  if (isRace(hash)) return show(id, opened(raceSetup));
  try {
    const setup = hash && !sectionIn(hash) ? await decodeLink(hash.slice(1)) : defaultSetup;
    if (hash === location.hash) show(id, opened(setup));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    store.update({ linkProblem: error.message });
  }
}

function pushEntry(): string {
  const id = newId();
  history.pushState({ id }, '');
  return id;
}

/** Goes to another set-up in a new history entry, so that Back returns to the one before. */
export async function visit(setup: Setup): Promise<void> {
  await writeAddress();
  show(pushEntry(), replaced(store.state.work, setup));
}

function onChange(): void {
  const { work } = store.state;
  if (work === current.work) return;
  // Back leaves a replay, or returns to one that an edit has ended.
  const isNewPlace = !work.replay !== !current.work.replay;
  current = { id: isNewPlace ? pushEntry() : current.id, work };
  keep();
}

/** Keeps half-typed text with the work that it was for, though the entry is already another's. */
function leave(): void {
  store.removeEventListener('change', onChange);
  takeTyping();
  current = { ...current, work: store.state.work };
  remember(current.id, current.work);
  store.addEventListener('change', onChange);
}

/** Opens the work in the address, then keeps the two in step, so that nothing is lost. */
export async function followAddress(onOpen: () => void): Promise<void> {
  await read();
  store.addEventListener('change', onChange);
  addEventListener('pagehide', () => takeTyping());
  addEventListener('popstate', async () => {
    const id = idOfEntry();
    // A link within the page adds an entry for the same work, so Back only scrolls.
    if (id ? id === current.id : sectionIn(location.hash)) return keep();
    leave();
    await read();
    onOpen();
  });
}
