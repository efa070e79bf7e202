import { OUT_OF_SIGHT, type Sight } from '../store/state.js';
import { watchAttributes, withAncestors } from './ancestors.js';
import { Controller, type View } from './controller.js';

/** Each of these shares brings a report when it is crossed. */
const threshold = Array.from({ length: 101 }, (_, percent) => percent / 100);

const IN_FULL_SIGHT: Sight = { share: 1, fit: 1 };

/** The element, then each frame that it is in, as far as those may be read. */
function withFrames(element: Element): Element[] {
  const frame = element.ownerDocument.defaultView?.frameElement;
  return frame ? [element, ...withFrames(frame)] : [element];
}

const styleOf = (element: Element) => element.ownerDocument.defaultView?.getComputedStyle(element);

/** Whether a style hides what has its place on the screen. Something that is fading counts as seen. */
const isConcealed = (element: Element): boolean =>
  /hidden|collapse/.test(styleOf(element)?.visibility ?? '') ||
  withAncestors(element).some(
    (each) => styleOf(each)?.opacity === '0' && !each.getAnimations().length,
  );

function sightOf(entry: IntersectionObserverEntry, view: View): Sight {
  const { width, height } = entry.boundingClientRect;
  const shown = entry.intersectionRect.width * entry.intersectionRect.height;
  if (!shown) return OUT_OF_SIGHT;
  const screen = entry.rootBounds ?? { width: view.innerWidth, height: view.innerHeight };
  const room = Math.min(width, screen.width) * Math.min(height, screen.height);
  return { share: entry.intersectionRatio, fit: shown / room };
}

/** Reports how much of the board really shows, through frames, scrollers and hidden boxes. */
export class SightController extends Controller {
  /** Set from joining a page until the board is there to be watched. */
  #onBoard?: (board: HTMLElement) => void;

  protected connect(view: View, signal: AbortSignal): void {
    const { host, store } = this;
    const page = host.ownerDocument;
    let inViewport: Sight | undefined;
    const report = () => {
      if (signal.aborted) return;
      const isHidden = page.hidden || (inViewport?.share && withFrames(host).some(isConcealed));
      const sight = isHidden ? OUT_OF_SIGHT : inViewport;
      if (sight !== store.state.sight) store.send('sighted', sight);
    };
    const observer = new view.IntersectionObserver(
      (entries) => {
        for (const entry of entries) inViewport = sightOf(entry, view);
        report();
      },
      { threshold },
    );
    // A board with no area counts as wholly in view, so its collapse crosses no threshold.
    const resizes = new view.ResizeObserver((entries) => {
      observer.disconnect();
      for (const { target } of entries) observer.observe(target);
    });

    // No observer reports a change of style, so these stand for one.
    const chain = withFrames(host).flatMap(withAncestors);
    watchAttributes(chain, undefined, report, signal);
    for (const element of chain) {
      const onOwn = ({ target }: Event) => target === element && report();
      for (const type of ['transitionend', 'animationstart', 'animationend']) {
        element.addEventListener(type, onOwn, { signal });
      }
    }
    for (const type of ['pointerenter', 'focusin'])
      host.addEventListener(type, report, { signal, capture: true });
    page.addEventListener('visibilitychange', report, { signal });

    this.#onBoard = (board) => {
      observer.observe(board);
      resizes.observe(board);
      // The board's own transition of `visibility` tells of one that is inherited from anywhere.
      board.style.transition = 'visibility 1ms';
      board.addEventListener('transitionend', report, { signal });
      board.addEventListener('contextlost', () => store.send('paused', 'sight'), {
        signal,
        capture: true,
      });
      // The DOMs that stand in for a browser in unit tests lay nothing out, and never report.
      if (!page.documentElement.clientWidth && view === view.top) inViewport = IN_FULL_SIGHT;
      report();
    };
    signal.addEventListener('abort', () => {
      observer.disconnect();
      resizes.disconnect();
      this.#onBoard = undefined;
      store.send('sighted', OUT_OF_SIGHT);
      store.send('paused', 'sight');
    });
    host.requestUpdate();
  }

  /** Begins to watch the board, if it has not yet. Call after a render. */
  watchBoard(): void {
    const onBoard = this.#onBoard;
    if (!onBoard) return;
    const board = this.host.renderRoot.querySelector('canvas')?.parentElement;
    if (!board) return;
    this.#onBoard = undefined;
    onBoard(board);
  }
}
