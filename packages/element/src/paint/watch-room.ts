import { watchAttributes, withAncestors } from '../page/ancestors.js';
import type { Connection } from '../page/connection.js';
import type { Room } from './fit.js';

/**
 * Returns a reader of the `zoom` that a bounding rectangle leaves out, as it does in Safari and in
 * Chrome before 128. Some pages write a style on every scroll, so it looks up computed styles again
 * only after a change of the window's width, a class or an inline `zoom`.
 */
function zoomReader(ancestors: HTMLElement[], view: Window): () => number {
  let causes = '';
  let zoom = 1;
  return () => {
    const now = [
      view.innerWidth,
      ancestors.map(({ className, style }) => className + style.zoom),
    ].join();
    if (now !== causes)
      zoom = ancestors.reduce((all, each) => all * (+view.getComputedStyle(each).zoom || 1), 1);
    causes = now;
    return zoom;
  };
}

/** Reports a box's room after layout, at first and whenever it changes. */
export function watchRoom(
  { view, signal, listen, keep }: Connection,
  box: Element,
  onChange: (room: Room) => void,
): void {
  const ancestors = withAncestors(box);
  const hiddenZoom = Reflect.has(box, 'currentCSSZoom')
    ? () => 1
    : zoomReader(ancestors as HTMLElement[], view);
  let last = '';
  const sizes = keep(
    new view.ResizeObserver(([entry]) => {
      const { width, height } = (entry as ResizeObserverEntry).contentRect;
      const shownWidth = box.getBoundingClientRect().width * hiddenZoom();
      const scale = +(shownWidth / width).toFixed(3) || 1;
      // A box that is scaled down may be on its way up, as a dialog is while it opens.
      const density = view.devicePixelRatio * Math.max(scale, 1);
      const room = { width, height, density, isShrunk: scale < 1 };
      if (last !== (last = JSON.stringify(room))) onChange(room);
    }),
  );
  // Observing anew gives one report after the next layout, and forces none.
  const measure = () => {
    sizes.disconnect();
    sizes.observe(box);
  };

  // Nothing reports a `transform` or a `zoom`, so this watches for what sets them.
  watchAttributes(ancestors, ['style', 'class'], measure, signal);
  for (const element of ancestors) listen(element, 'transitionend animationend', measure);
  listen(view, 'resize', measure);

  const watchPixelRatio = () => {
    measure();
    view
      .matchMedia(`(resolution:${view.devicePixelRatio}dppx)`)
      .addEventListener('change', watchPixelRatio, { once: true, signal });
  };
  watchPixelRatio();
}
