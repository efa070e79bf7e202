import type { Connection } from '../page/connection.js';
import { controlsOf } from '../phase/controls.js';
import { takeKeys } from './focus.js';
import { pressPad, zoneOf, type Zone } from './zones.js';

/** Two clicks within this time and distance are one double click. */
const DOUBLE_MS = 400;
const DOUBLE_PX = 24;

/** How the pointer of the next click went down, and what it has done since. */
export interface PointerDown {
  /** A drag's click goes to what holds both of its ends, which may be another zone. */
  readonly zone: Zone;
  readonly isFinger: boolean;
  /** Whether all swipes were the game's when it went down. */
  readonly wasSteering: boolean;
  /** Whether it has done all that it will, so that its click means nothing. */
  isSpent?: boolean;
}

const isClose = (a: MouseEvent, b: MouseEvent) =>
  b.timeStamp - a.timeStamp < DOUBLE_MS && Math.hypot(b.x - a.x, b.y - a.y) < DOUBLE_PX;

/** Turns clicks and taps into intents. `lastDown` gives the pointer that went down last. */
export function watchClicks(connection: Connection, lastDown: () => PointerDown | undefined): void {
  const { host, view, store, intents, listen } = connection;
  const { state } = store;
  /** A click's zone is noted on its way down, since a button's own listener may take its card away. */
  let lastClick: { event: MouseEvent; zone: Zone } | undefined;

  /** Drops the click of a pointer that has already acted, and the second of a double click on Play. */
  const dropIfNeedless = (event: MouseEvent) => {
    const zone = zoneOf(event, connection);
    const before = lastClick;
    const down = lastDown();
    lastClick = { event, zone };
    // A key or a screen reader sends only a click, with no count.
    if (zone === 'page' || !event.detail) return;
    const isQuickRepeat =
      before && (before.zone === 'button' || down?.isFinger) && isClose(before.event, event);
    const isSecond = state.phase.name === 'gettingReady' && (event.detail > 1 || isQuickRepeat);
    // A press brings the focus, which may itself have resumed the game.
    const hasResumed = zone === 'board' && !down?.wasSteering && controlsOf(state).swipes === 'all';
    if (down?.isSpent || hasResumed || (isSecond && zone !== 'pad')) event.stopPropagation();
  };

  const onClick = (event: MouseEvent) => {
    const began = event.detail ? lastDown()?.zone : undefined;
    const zone = began === 'page' || began === 'text' ? began : lastClick?.zone;
    if (zone === 'page' || (zone === 'text' && view.getSelection()?.type === 'Range')) return;
    event.stopPropagation();
    if (zone === 'pad') pressPad(event, connection);
    else if (zone === 'board' || zone === 'text') intents.tap();
    // After a real click on a button, Space belongs to the game again.
    else if (zone === 'button' && event.detail && state.hasFocus) takeKeys(host);
  };

  listen(host.renderRoot, 'click', dropIfNeedless, true);
  listen(host.renderRoot, 'click', onClick);
}
