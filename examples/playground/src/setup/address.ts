// A history entry holds no work, only its name, so entries for the same work cannot drift apart. The
// address follows a moment later, for bookmarks and for other people.
import { defaultSetup, type Setup } from './attributes.js';
import { decodeLink, LinkError, linkTo } from './link.js';
import { bareAddress, holdsRace, raceSetup } from './race.js';
import { linked, sceneOf, type Scene } from './scene.js';
import { store } from './store.js';
import { takeTyping } from './typing.js';
import { differences, replaced } from './work.js';
import { keepWork, mapsBeside, newName, workNamed } from './works.js';

/** Browsers refuse a page that rewrites its address many times a second. */
const SETTLE_MS = 350;

/** What a history entry stands for. One that a link has just made has nothing yet. */
interface Entry extends Omit<Scene, 'work'> {
  readonly id: string;
}

/** The scene on show, as it was last kept, and the name of its work. */
let current = { id: newName(), scene: store.state.scene };
let timer = 0;

const entryOf = ({ id, scene: { replay, race } }: typeof current): Entry => ({ id, replay, race });

const isEntryCurrent = () => JSON.stringify(history.state) === JSON.stringify(entryOf(current));

/** The part of the page that a fragment names, if it is no set-up. */
export const sectionIn = (hash: string) => document.getElementById(hash.slice(1));

async function writeAddress(): Promise<void> {
  const { scene } = current;
  const setup = linked(scene);
  const isDefault = !differences(setup, defaultSetup).length;
  const url = scene.race ?? (isDefault ? bareAddress() : await linkTo(setup));
  if (scene === current.scene && isEntryCurrent()) history.replaceState(history.state, '', url);
}

/** Makes the history entry stand for the scene on show. */
function keep(): void {
  const { id, scene } = current;
  keepWork(id, scene.work);
  if (!isEntryCurrent()) history.replaceState(entryOf(current), '');
  // A race leaves the address at once, or the next game would find it there.
  if (!scene.race && holdsRace(location)) history.replaceState(history.state, '', bareAddress());
  clearTimeout(timer);
  timer = setTimeout(writeAddress, SETTLE_MS);
}

function show(id: string, scene: Scene): void {
  current = { id, scene };
  keep();
  store.open(scene);
  store.update({ otherMaps: mapsBeside(id) });
}

async function setupIn(hash: string): Promise<Setup> {
  if (holdsRace(location) && !hash.startsWith('#v')) return raceSetup;
  return hash && !sectionIn(hash) ? decodeLink(hash.slice(1)) : defaultSetup;
}

/** Shows what the history entry stands for. */
async function read(): Promise<void> {
  clearTimeout(timer);
  const { href, hash } = location;
  const { id, replay } = (history.state as Entry | null) ?? { id: newName() };
  const work = workNamed(id);
  try {
    const scene = work ? { work, replay } : sceneOf(await setupIn(hash));
    const isRace = holdsRace(location) && scene.work.setup.share !== undefined;
    if (href === location.href) show(id, { ...scene, race: isRace ? href : undefined });
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    if (href === location.href)
      store.update({ linkProblem: error.message, otherMaps: mapsBeside(current.id) });
  }
}

/** The game's own way out of a race fires no event, and only takes the race out of the address. */
export function checkRace(): void {
  const { work, race } = current.scene;
  if (race && isEntryCurrent() && !holdsRace(location) && !sectionIn(location.hash))
    store.update({ scene: { work } });
}

/** Goes to another set-up in a new history entry, so that Back returns to the one before. */
export async function visit(setup: Setup): Promise<void> {
  await writeAddress();
  history.pushState(null, '');
  show(newName(), { work: replaced(store.state.scene.work, setup) });
}

function onChange(): void {
  const { scene } = store.state;
  if (scene === current.scene) return;
  // Back leaves a replay, or returns to one that an edit has ended.
  if (!scene.replay !== !current.scene.replay) history.pushState(null, '');
  current = { id: current.id, scene };
  keep();
}

/** Keeps half-typed text with the work that it was for, though the entry is already another's. */
function leave(): void {
  store.removeEventListener('change', onChange);
  takeTyping();
  current = { id: current.id, scene: store.state.scene };
  keepWork(current.id, current.scene.work);
  store.addEventListener('change', onChange);
}

/** Opens the work in the address, then keeps the two in step, so that nothing is lost. */
export async function followAddress(onOpen: () => void): Promise<void> {
  await read();
  store.addEventListener('change', onChange);
  addEventListener('pagehide', () => takeTyping());
  addEventListener('popstate', async () => {
    store.update({ linkProblem: undefined });
    // A link within the page adds an entry for the same scene, so Back only scrolls.
    if (history.state ? isEntryCurrent() : sectionIn(location.hash)) return keep();
    leave();
    await read();
    onOpen();
  });
}
