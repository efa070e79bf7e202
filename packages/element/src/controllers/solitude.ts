import { withAncestors } from './ancestors.js';
import { Controller, type View } from './controller.js';

/** Content is long from this many boxfuls on. Any less only has margins to scroll to. */
const LONG = 1.1;

/** Whether there is more inside an element than it shows, whatever would scroll it. */
function hasMore(element: Element, view: View): boolean {
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
  const isPage = element === view.document.scrollingElement;
  if (!isPage && view.getComputedStyle(element).overflow === 'visible') return false;
  return scrollHeight > LONG * clientHeight || scrollWidth > LONG * clientWidth;
}

/**
 * Reports whether the game is all that there is to use on the page. Only then may `autostart` start
 * one that has no focus, since arrows and swipes can mean nothing else.
 */
export class SolitudeController extends Controller {
  #report?: () => void;

  protected connect(view: View, signal: AbortSignal): void {
    const { host, store } = this;
    const page = host.ownerDocument;
    const around = withAncestors(host).slice(1);
    const report = (this.#report = () => {
      const isAlone =
        !!store.state.settings.autostart &&
        view === view.top &&
        page.readyState !== 'loading' &&
        (page.activeElement === page.body || host.matches(':focus-within')) &&
        !around.some((element) => hasMore(element, view));
      if (isAlone !== store.state.isAlone) store.send('surveyed', isAlone);
    });
    const resizes = new view.ResizeObserver(report);
    const additions = new view.MutationObserver(report);
    for (const element of around) {
      resizes.observe(element);
      additions.observe(element, { childList: true });
    }
    for (const type of ['focusin', 'readystatechange'])
      page.addEventListener(type, report, { signal });
    signal.addEventListener('abort', () => {
      resizes.disconnect();
      additions.disconnect();
      this.#report = undefined;
    });
  }

  /** Looks again. Call when the settings have changed and been rendered. */
  survey(): void {
    this.#report?.();
  }
}
