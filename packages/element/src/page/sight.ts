import { OUT_OF_SIGHT, type Sight } from '../phase/situation.js';
import { isIdle } from '../phase/time.js';
import { noteBoardLost, noteSight } from '../store/observations.js';
import { watchAttributes, withAncestors } from './ancestors.js';
import type { Connection, View } from './connection.js';

/** Each of these shares brings a report when it is crossed. */
const threshold = Array.from({ length: 101 }, (_, percent) => percent / 100);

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
export function watchSight(connection: Connection): void {
  const { host, view, store, find, listen, keep, hear, signal } = connection;
  const page = host.ownerDocument;
  const board = find('.canvas');
  let inViewport: Sight | undefined;
  let isIdleNow = true;
  const report = () => {
    const isHidden = page.hidden || (inViewport?.share && withFrames(host).some(isConcealed));
    store.run(noteSight, isHidden ? OUT_OF_SIGHT : inViewport);
  };
  const intersections = keep(
    new view.IntersectionObserver(
      (entries) => {
        for (const entry of entries) inViewport = sightOf(entry, view);
        report();
      },
      { threshold },
    ),
  );
  // A board with no area counts as wholly in view, so its collapse crosses no threshold.
  const observeAnew = () => {
    intersections.disconnect();
    intersections.observe(board);
  };
  keep(new view.ResizeObserver(observeAnew)).observe(board);
  observeAnew();

  // No observer reports a change of style, so these stand for one. Reading styles costs the page, so
  // an idle game leaves that until it is woken or used.
  const onRestyle = () => {
    if (!isIdleNow) report();
  };
  const chain = withFrames(host).flatMap(withAncestors);
  watchAttributes(chain, undefined, onRestyle, signal);
  for (const element of chain) {
    const onOwn = ({ target }: Event) => target === element && onRestyle();
    listen(element, 'transitionend animationstart animationend', onOwn);
  }
  hear('changed', () => {
    const wasIdle = isIdleNow;
    isIdleNow = isIdle(store.state);
    if (wasIdle && !isIdleNow) report();
  });
  listen(host, 'pointerenter focusin click', report, true);
  hear('keyDown', () => isIdleNow && report());
  listen(page, 'visibilitychange', report);
  // The board's own transition of `visibility` tells of one that is inherited from anywhere.
  board.style.transition = 'visibility 1ms';
  listen(board, 'transitionend', report);
  listen(board, 'contextlost', () => store.run(noteBoardLost), true);
  report();
}

/** Brings the game into view when a player turns to it. If all of it is too large to show, its board comes first. */
export function scrollOnApproach({ host, find, hear }: Connection): void {
  hear('approached', () => {
    for (const part of [host, find('.board')])
      part.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  });
}
