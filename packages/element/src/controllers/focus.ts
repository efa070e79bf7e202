import { Controller, type View } from './controller.js';

/** Whether the browser would give an `<input autofocus>` in this window the focus. */
function mayAutofocus(view: Window): boolean {
  const { activeElement, body } = view.document;
  if (activeElement !== body || view.document.querySelector(':target')) return false;
  // A frame of another origin, or a sandboxed one, cannot read its frame element.
  return view === view.top || (!!view.frameElement && mayAutofocus(view.parent));
}

/** Reports whether the game has the keys, and keeps them with it as its screens come and go. */
export class FocusController extends Controller {
  /** What had the focus when the render under way began. */
  #beforeRender?: Element | null;
  #hasLookedForAutofocus = false;

  protected connect(view: View, signal: AbortSignal): void {
    const { host, store } = this;
    const root = host.renderRoot;
    // The page's slotted content is inside the element, but its keys are its own.
    const isOurs = (target: EventTarget | null) => root.contains(target as Node | null);
    root.addEventListener('focusin', ({ target }) => isOurs(target) && store.send('focused'), {
      signal,
    });
    root.addEventListener(
      'focusout',
      (event) => {
        const isLeaving = isOurs(event.target) && !isOurs((event as FocusEvent).relatedTarget);
        if (isLeaving && !this.#beforeRender) store.send('blurred');
      },
      { signal },
    );
    // Focus traps look for tab stops by attribute, on Tab and as a gesture opens them. It is not
    // added sooner, to leave a server's markup alone.
    const becomeTabStop = () => {
      if (!host.hasAttribute('tabindex')) host.tabIndex = 0;
    };
    for (const type of ['keydown', 'pointerdown'])
      view.addEventListener(type, becomeTabStop, { signal, capture: true });
    signal.addEventListener('abort', () => store.send('blurred'));
  }

  hostUpdate(): void {
    this.#beforeRender = this.host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const isGone = this.#beforeRender?.isConnected === false;
    this.#beforeRender = undefined;
    if (isGone) this.host.focus({ preventScroll: true });
  }

  /** The browser looks for `autofocus` once, which may have been before this script loaded. */
  autofocus(): void {
    const view = this.host.ownerDocument.defaultView;
    if (this.#hasLookedForAutofocus || !this.host.isConnected) return;
    this.#hasLookedForAutofocus = true;
    if (this.host.autofocus && view && mayAutofocus(view)) this.host.focus();
  }
}
