import { noteSolitude } from '../store/observations.js';
import { withAncestors } from './ancestors.js';
import type { Connection } from './connection.js';
import { hasMore } from './scrolling.js';

/** Content is long from this many boxfuls on. Any less only has margins to scroll to. */
const LONG = 1.1;

/**
 * Reports whether the game is all that there is to use on the page. Only then may `autostart` start
 * one that has no focus, since arrows and swipes can mean nothing else.
 */
export function watchSolitude({ host, view, store, listen, keep, hear }: Connection): void {
  const page = host.ownerDocument;
  const around = withAncestors(host).slice(1);
  const report = () => {
    const isAlone =
      !!store.state.settings.autostart &&
      view === view.top &&
      page.readyState !== 'loading' &&
      (page.activeElement === page.body || host.matches(':focus-within')) &&
      !around.some((element) => hasMore(element, view, LONG));
    store.run(noteSolitude, isAlone);
  };
  const resizes = keep(new view.ResizeObserver(report));
  const additions = keep(new view.MutationObserver(report));
  for (const element of around) {
    resizes.observe(element);
    additions.observe(element, { childList: true });
  }
  listen(page, 'focusin readystatechange', report);
  hear('configured', report);
  report();
}
