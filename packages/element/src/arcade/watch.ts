import type { ReactiveElement } from 'lit';
import { msUntilTomorrow } from './daily/calendar.js';

/** A timer stands still while the device sleeps, so the last two stand in for it. */
const EVENTS = ['hashchange', 'popstate', 'visibilitychange', 'focus'];

/** Calls `wake` whenever the page's address or the date may have changed, while an element is in the page. */
export function watchAddressAndDate(
  element: ReactiveElement,
  wake: () => void,
  needsMidnight: () => boolean,
): void {
  let connection: AbortController | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  element.addController({
    hostConnected() {
      const { signal } = (connection = new AbortController());
      for (const type of EVENTS)
        element.ownerDocument.defaultView?.addEventListener(type, wake, { signal });
      wake();
    },
    hostUpdated() {
      clearTimeout(timer);
      if (element.isConnected && needsMidnight()) timer = setTimeout(wake, msUntilTomorrow());
    },
    hostDisconnected() {
      connection?.abort();
      clearTimeout(timer);
    },
  });
}
