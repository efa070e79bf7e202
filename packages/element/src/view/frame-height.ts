import { Controller, type View } from '../controllers/controller.js';

/** The most that a script which sizes an iframe adds to its content's height, in pixels. */
const PADDING = 48;

/**
 * A game is no taller than the viewport. In an iframe that takes its content's height, the two would
 * hold each other down, so there the screen is the limit. Such an iframe gives itself away by
 * closing the gap to its content.
 */
export class FrameHeightController extends Controller {
  #isSelfSizing = false;

  protected connect(view: View, signal: AbortSignal): void {
    if (this.#isSelfSizing) this.#setSelfSizing(false, view);
    if (view.parent === view) return;
    const root = view.document.documentElement;
    let height = view.innerHeight;
    let content = height;

    const onResize = () => {
      const [gapBefore, gap] = [height - content, view.innerHeight - content];
      height = view.innerHeight;
      // Content that is as tall as the iframe already, as with `height: 100%`, tells nothing.
      if (gap === gapBefore || Math.abs(gapBefore) < 2) return;
      const mayBePadded = this.#isSelfSizing || gapBefore < 0;
      this.#setSelfSizing(gap > -2 && gap < (mayBePadded ? PADDING : 2), view);
    };
    view.addEventListener('resize', onResize, { signal });
    const observer = new view.ResizeObserver(() => {
      // The content may have changed because the iframe did, before `resize` has told of that.
      onResize();
      content = root.offsetHeight;
    });
    observer.observe(root);
    signal.addEventListener('abort', () => observer.disconnect());
  }

  #setSelfSizing(isSelfSizing: boolean, view: View): void {
    this.#isSelfSizing = isSelfSizing;
    // A change of size from within an observer would be reported to the page as an error.
    view.requestAnimationFrame(() => {
      const sizer = this.host.renderRoot.querySelector<HTMLElement>('.sizer');
      sizer?.style.setProperty('--_screen', isSelfSizing ? `${view.screen.availHeight}px` : '');
      // Such scripts measure when the page's markup changes, and do not look into shadow roots.
      this.host.toggleAttribute('data-in-sized-frame', isSelfSizing);
    });
  }
}
