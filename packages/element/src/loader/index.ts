// The script of snake-loader.js: fetches what each tag needs, once it is near the screen.
import { LOADER, loaderPort, type Asker } from '../additions/loader-port.js';
import { languageFileOf } from '../text/locale.js';
import { needsArcade, textOf } from './clues.js';
import { holdPlace } from './placeholder.js';

const ARCADE = 'snake-arcade.min.js';
const NEAR = '600px';

// A module has no `currentScript`.
const loader = (document.currentScript ??
  document.querySelector('[src*=snake-loader]')) as HTMLScriptElement;
const near = new WeakSet<Element>();
/** The defined tags that have asked for the arcade, which only they can tell from a property. */
const waiting = new Set<Element>();
const requested = new Set<string>();
let hasArcadeSettled = false;

function load(file: string | false): void {
  if (!file || requested.has(file)) return;
  requested.add(file);
  const script = document.createElement('script');
  script.src = `${new URL(file, loader.src)}`;
  script.nonce = loader.nonce;
  // In order, so that a game never shows in English first.
  script.async = false;
  script.onload = script.onerror = (event) => {
    if ((event as Event).type === 'error')
      console.error(`<snake-game> could not load ${script.src}`);
    hasArcadeSettled ||= file === ARCADE;
    for (const tag of waiting) (tag as Asker).requestUpdate();
  };
  document.head.append(script);
}

function update(): void {
  const isDefined = customElements.get('snake-game');
  const all = [...document.querySelectorAll('snake-game'), ...waiting];
  for (const tag of all) {
    // A tag that comes back to the page asks again.
    if (!tag.isConnected) waiting.delete(tag);
    sight.observe(tag);
    changes.observe(tag, { attributes: true, subtree: true });
    if (!isDefined) holdPlace(tag);
  }
  // A friend's link scrolls to its game, wherever that is.
  const isEager = (tag: Element) => /^eager|snake=/i.test(textOf(tag, 'loading') + document.URL);
  const due = all.filter((tag) => near.has(tag) || isEager(tag));
  for (const tag of due) load(languageFileOf(tag.closest<HTMLElement>('[lang]')?.lang ?? ''));
  if (due.some((tag) => waiting.has(tag) || needsArcade(tag))) load(ARCADE);
  else if (due.length && !isDefined && !requested.has(ARCADE)) load('snake-game.min.js');
}

const changes = new MutationObserver(update);
const sight = new IntersectionObserver(
  (entries) => {
    for (const entry of entries) if (entry.isIntersecting) near.add(entry.target);
    update();
  },
  { rootMargin: NEAR },
);

loaderPort[LOADER] = (tag) => {
  if (hasArcadeSettled) return false;
  if (!waiting.has(tag)) queueMicrotask(update);
  waiting.add(tag);
  return true;
};
changes.observe(document, { attributeFilter: ['lang'], childList: true, subtree: true });
addEventListener('hashchange', update);
update();
