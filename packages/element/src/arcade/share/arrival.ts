import type { ReactiveElement } from 'lit';

/** Scrolls to the game that a link has come for, once the page has its layout. */
export function bringIntoView(element: ReactiveElement): void {
  const { defaultView: view, readyState } = element.ownerDocument;
  // A frame would scroll the page around it, whose reader has followed no link.
  if (!view || view !== view.top) return;
  const scroll = () => element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  if (readyState === 'complete') scroll();
  else view.addEventListener('load', scroll, { once: true });
}
