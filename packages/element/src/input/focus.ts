import type { ReactiveElement } from 'lit';
import { isSteered } from '../drivers/driver.js';
import type { Connection } from '../page/connection.js';
import { noteFocus } from '../store/observations.js';

/** Whether the browser would give an `<input autofocus>` in this window the focus. */
function mayAutofocus(view: Window): boolean {
  const { activeElement, body } = view.document;
  if (activeElement !== body || view.document.querySelector(':target')) return false;
  // A frame of another origin, or a sandboxed one, cannot read its frame element.
  return view === view.top || (!!view.frameElement && mayAutofocus(view.parent));
}

/** The browser looks for `autofocus` once, which may have been before this script loaded. */
export function autofocus({ host, view }: Connection): void {
  if (host.autofocus && mayAutofocus(view)) host.focus();
}

/** Gives the board the keys. It gets a ring only if that takes over from one that the keyboard has moved. */
export function takeKeys(host: ReactiveElement): void {
  const focusVisible = !!host.shadowRoot?.activeElement?.matches(':focus-visible');
  host.focus({ preventScroll: true, focusVisible });
}

/** Reports whether the game has the keys, and keeps them with it as its cards come and go. */
export function watchFocus({ host, view, store, listen, hear, onClose }: Connection): void {
  const root = host.renderRoot;
  /** What had the focus when the render under way began. */
  let beforeRender: Element | null | undefined;
  let hadRing = false;
  // The page's slotted content is inside the element, but its keys are its own.
  const isOurs = (target: EventTarget | null) => root.contains(target as Node | null);
  listen(
    root,
    'focusin',
    ({ target }: FocusEvent) =>
      isOurs(target) && store.run(noteFocus, true, (target as Element).localName === 'button'),
  );
  listen(root, 'focusout', ({ target, relatedTarget }: FocusEvent) => {
    if (isOurs(target) && !isOurs(relatedTarget) && !beforeRender) store.run(noteFocus, false);
  });
  onClose(() => store.run(noteFocus, false));

  // Focus traps look for tab stops by attribute, on Tab and as a gesture opens them. It is not
  // added sooner, to leave a server's markup alone.
  const becomeTabStop = () => {
    if (!host.hasAttribute('tabindex')) host.tabIndex = 0;
  };
  listen(view, 'keydown pointerdown', becomeTabStop, true);

  hear('approached', () => {
    // A replay's slider keeps the focus, and with it Home and End.
    if (store.state.driver.kind !== 'replay' || !store.state.hasFocus) takeKeys(host);
  });
  hear('rendering', () => {
    beforeRender = store.state.hasFocus ? host.shadowRoot?.activeElement : undefined;
    hadRing = !!beforeRender?.matches(':focus-visible');
  });
  hear('rendered', () => {
    const isGone = beforeRender?.isConnected === false;
    beforeRender = undefined;
    if (isGone) host.focus({ preventScroll: true, focusVisible: hadRing });
  });
  hear('telling', ({ type }) => {
    const isGoing = type === 'snake-start' || type === 'snake-resume';
    // A card is about to go, perhaps with the focus in what the page has slotted into it.
    if (isGoing && isSteered(store.state.driver) && host.matches(':focus-within')) takeKeys(host);
  });
}
