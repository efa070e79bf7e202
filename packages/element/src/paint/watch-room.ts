import type { Room } from './fit.js';

/** An element and all that it lies in, through slots and shadow roots. */
function lineOf(element?: Element | null): Element[] {
  if (!element) return [];
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return [element, ...lineOf(element.assignedSlot ?? element.parentElement ?? host)];
}

/** The `zoom` that a bounding rectangle leaves out, as it does in Safari and in Chrome before 128. */
function hiddenZoom(box: Element, view: Window): number {
  if (Reflect.has(box, 'currentCSSZoom')) return 1;
  return lineOf(box).reduce((zoom, each) => zoom * (+view.getComputedStyle(each).zoom || 1), 1);
}

/** Reports a box's room after layout, at first and whenever it changes, until `signal` aborts. */
export function watchRoom(box: Element, signal: AbortSignal, onChange: (room: Room) => void): void {
  const view = box.ownerDocument.defaultView;
  if (!view) return;
  let last = '';
  const sizes = new view.ResizeObserver((entries) => {
    for (const { contentRect } of entries) {
      const { width, height } = contentRect;
      const shownWidth = box.getBoundingClientRect().width * hiddenZoom(box, view);
      const scale = +(shownWidth / width).toFixed(3) || 1;
      // A box that is scaled down may be on its way up, as a dialog is while it opens.
      const density = view.devicePixelRatio * Math.max(scale, 1);
      const room = { width, height, density, isShrunk: scale < 1 };
      if (last !== (last = JSON.stringify(room))) onChange(room);
    }
  });
  // Observing anew gives one report after the next layout, and forces none.
  const measure = () => {
    sizes.disconnect();
    sizes.observe(box);
  };

  // Nothing reports a `transform` or a `zoom`, so this watches for what sets them.
  const styles = new view.MutationObserver(measure);
  for (const element of lineOf(box)) {
    styles.observe(element, { attributeFilter: ['style', 'class'] });
    for (const type of ['transitionend', 'animationend'])
      element.addEventListener(type, measure, { signal });
  }
  view.addEventListener('resize', measure, { signal });

  const watchPixelRatio = () => {
    measure();
    view
      .matchMedia(`(resolution:${view.devicePixelRatio}dppx)`)
      .addEventListener('change', watchPixelRatio, { once: true, signal });
  };
  watchPixelRatio();
  signal.addEventListener('abort', () => {
    sizes.disconnect();
    styles.disconnect();
  });
}
