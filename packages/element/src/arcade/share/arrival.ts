import type { ReactiveElement } from 'lit';
import { withAncestors } from '../../page/ancestors.js';

/** Unfolds and scrolls to the game that a link has come for, once the page has its layout. */
export function bringIntoView(element: ReactiveElement): void {
  const { defaultView: view, readyState } = element.ownerDocument;
  // A frame would scroll the page around it, whose reader has followed no link.
  if (!view || view !== view.top) return;
  for (const around of withAncestors(element))
    if (around.localName === 'details') around.toggleAttribute('open', true);
  const scroll = () => element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  if (readyState === 'complete') scroll();
  else view.addEventListener('load', scroll, { once: true });
}
