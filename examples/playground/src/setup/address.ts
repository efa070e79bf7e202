import { defaultSetup, type Setup } from './attributes.js';
import { decodeLink, LinkError, linkTo } from './link.js';
import { withholdImages } from './sprites.js';
import { store } from './store.js';

/** Browsers refuse a page that rewrites its address many times a second. */
const SETTLE_MS = 350;

/** The set-up that the address stands for. */
let addressed = store.state.setup;
let timer = 0;

/** The part of the page that a fragment names, if it is no set-up. */
export const sectionIn = (hash: string) => document.getElementById(hash.slice(1));

async function addressOf(setup: Setup, withheld: Setup): Promise<string> {
  if (setup === defaultSetup) return location.pathname + location.search;
  return linkTo({ ...setup, ...withheld });
}

async function write(): Promise<void> {
  const { setup, withheld } = store.state;
  const url = await addressOf(setup, withheld);
  if (setup === store.state.setup) history.replaceState(null, '', url);
}

async function read(): Promise<void> {
  clearTimeout(timer);
  const { hash } = location;
  try {
    const [setup = defaultSetup, withheld = {}] = hash
      ? withholdImages(await decodeLink(hash.slice(1)))
      : [];
    if (hash !== location.hash) return;
    addressed = setup;
    store.replace(setup, withheld);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    store.update({ linkProblem: error.message });
  }
}

/** Goes to another set-up in a new history entry, so that Back returns to the one before. */
export async function visit(setup: Setup, withheld: Setup = {}): Promise<void> {
  await write();
  history.pushState(null, '', await addressOf(setup, withheld));
  addressed = setup;
  store.replace(setup, withheld);
}

/** Opens the set-up in the address, then keeps the two in step, so that a reload loses nothing. */
export async function followAddress(onOpen: () => void): Promise<void> {
  if (!sectionIn(location.hash)) await read();

  store.addEventListener('change', () => {
    if (store.state.setup === addressed) return;
    addressed = store.state.setup;
    clearTimeout(timer);
    timer = setTimeout(write, SETTLE_MS);
  });
  addEventListener('hashchange', async () => {
    // A link within the page has scrolled by now, and must not take the set-up's place.
    if (sectionIn(location.hash)) return write();
    await read();
    onOpen();
  });
}
