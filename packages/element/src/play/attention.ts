import type { LitElement } from 'lit';
import type { Session } from './session.js';

/** Holds a session while nobody can see it, or while its player is elsewhere, until `signal` aborts. */
export function watchAttention(host: LitElement, session: Session, signal: AbortSignal): void {
  let isOnScreen = true;
  let wasSeen = false;
  const look = () => {
    const isSeen = isOnScreen && !document.hidden && !signal.aborted;
    // A game that was started out of sight just waits until it is seen.
    if (!isSeen && (wasSeen || signal.aborted)) session.pause(true);
    if (session.isHidden === isSeen) {
      session.isHidden = !isSeen;
      session.reschedule();
    }
    if (isSeen && session.isInterrupted && session.isWatched) session.resume();
    return isSeen;
  };
  const recheck = () => {
    wasSeen = look();
  };
  const observer = new IntersectionObserver((entries) => {
    isOnScreen = !!entries.at(-1)?.isIntersecting;
    recheck();
  });
  observer.observe(host);
  document.addEventListener('visibilitychange', recheck, { signal });
  signal.addEventListener('abort', () => {
    observer.disconnect();
    look();
  });

  host.addEventListener(
    'focusout',
    ({ relatedTarget }) => {
      if (!session.isWatched && !host.contains(relatedTarget as Node | null)) session.pause(true);
    },
    { signal },
  );
  host.addEventListener(
    'focusin',
    () => {
      if (session.isInterrupted && session.settings.resumeOnFocus) session.resume();
    },
    { signal },
  );

  const stillness = matchMedia('(prefers-reduced-motion: reduce)');
  const followStillness = () => {
    session.prefersStillness = stillness.matches;
    if (stillness.matches && session.automatic.isDemo) session.pause();
    host.requestUpdate();
  };
  stillness.addEventListener('change', followStillness, { signal });
  followStillness();
  look();
}
