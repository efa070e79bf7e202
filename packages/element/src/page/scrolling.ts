// What around the game can be scrolled.
import type { View } from './connection.js';

/** Whether an element holds more than `boxfuls` times what it shows, whatever would scroll it. */
export function hasMore(element: Element, view: View, boxfuls = 1): boolean {
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
  const isPage = element === view.document.scrollingElement;
  if (!isPage && view.getComputedStyle(element).overflow === 'visible') return false;
  return scrollHeight > boxfuls * clientHeight || scrollWidth > boxfuls * clientWidth;
}

/**
 * Whether the page has any use for a swipe that begins with this event. A slide deck says so by its
 * `touch-action`, and what lies around a frame cannot be known.
 */
export function pageTakesSwipes(event: Event, view: View): boolean {
  const takesSwipes = (element: Element) =>
    hasMore(element, view) ||
    !/auto|manipulation|pan-y/.test(view.getComputedStyle(element).touchAction);
  const path = event.composedPath().filter((each) => each instanceof view.Element);
  return view !== view.top || (view.visualViewport?.scale ?? 1) > 1 || path.some(takesSwipes);
}
