import type { Connection, View } from '../page/connection.js';
import { pageTakesSwipes } from '../page/scrolling.js';
import { controlsOf } from '../phase/controls.js';
import { watchClicks, type PointerDown } from './clicks.js';
import { takeKeys } from './focus.js';
import { Stroke } from './stroke.js';
import { pressPad, zoneOf } from './zones.js';

/** The older events that a browser sends beside each pointer event. */
const echoes = 'touchstart touchmove touchend mousedown mousemove mouseup dblclick';

/** Safari sends the click of a drag to whatever holds both of its ends, which may be the page. */
function swallowNextClick(view: View): void {
  const options = { capture: true, once: true, signal: view.AbortSignal.timeout(0) };
  view.addEventListener('click', (click) => click.stopPropagation(), options);
}

/**
 * Turns fingers, pens and the mouse into intents. What the game uses goes no further. If the page has
 * already heard such a finger land, it hears a cancel, as when the browser takes one for scrolling.
 */
export function watchTouches(connection: Connection): void {
  const { host, view, store, intents, listen, find } = connection;
  const { state } = store;
  const strokes = new Map<number, Stroke>();
  /** The stroke of the last pointer event, to which its echoes belong. */
  let echoed: Stroke | undefined;
  let lastDown: PointerDown | undefined;

  const onDown = (event: PointerEvent) => {
    const zone = zoneOf(event, connection);
    const isMouse = event.pointerType === 'mouse';
    const wasSteering = controlsOf(state).swipes === 'all';
    lastDown = { zone, isFinger: event.pointerType === 'touch', wasSteering };
    echoed = undefined;
    if (zone === 'page' || event.button) return;
    intents.touch();
    if (isMouse && zone === 'text') return;

    const isForGame = wasSteering || isMouse || zone === 'widget';
    const mayGoAnyWay =
      controlsOf(state).swipes === 'sideways' && !isMouse && !pageTakesSwipes(event, view);
    echoed = new Stroke(event, zone, isForGame ? 'game' : 'undecided', mayGoAnyWay);
    strokes.set(event.pointerId, echoed);
    if (!isForGame) return;
    event.stopPropagation();
    if (zone === 'board' && event.isTrusted)
      (event.target as Element).setPointerCapture(event.pointerId);

    if (!wasSteering || (zone !== 'board' && zone !== 'pad')) return;
    // A press that only brings focus does not pause, nor does one beside a finger that steers.
    lastDown.isSpent = zone === 'pad' || !state.hasFocus || !event.isPrimary;
    takeKeys(host);
    // In play the pad acts like a key. Out of play it waits for the click, which a scroll never sends.
    if (zone === 'pad') pressPad(event, connection);
  };

  const onMove = (event: PointerEvent) => {
    const stroke = (echoed = event.buttons ? strokes.get(event.pointerId) : undefined);
    if (!stroke || stroke.owner === 'page') return;
    const isFirstLeg = !stroke.swiped;
    const direction = stroke.moveTo(event);
    const { swipes } = controlsOf(state);
    // Out of play, only a fresh swipe that the page has no use for is the game's.
    const isForGame =
      stroke.maySwipe &&
      (swipes === 'all' || (swipes === 'sideways' && isFirstLeg && stroke.leansToGame));
    if (direction) stroke.decide(isForGame, host);
    if (stroke.owner === 'game' || isForGame) event.stopPropagation();
    if (!direction) return;

    if (lastDown) lastDown.isSpent ||= stroke.maySwipe;
    if (!isForGame) return;
    event.preventDefault();
    // The screen under the finger is about to go, and would take the finger's events with it.
    if (event.isTrusted) find('.board').setPointerCapture(event.pointerId);
    intents.steer(direction);
    takeKeys(host);
  };

  const onUp = (event: PointerEvent) => {
    const stroke = (echoed = strokes.get(event.pointerId));
    strokes.delete(event.pointerId);
    // A finger that lifts where it landed is a tap.
    stroke?.decide(event.type === 'pointerup', host);
    if (stroke?.owner !== 'game') return;
    event.stopPropagation();
    if (stroke.swiped && stroke.maySwipe && event.pointerType === 'mouse') swallowNextClick(view);
  };

  const onEcho = (event: Event) => {
    const stroke = echoed;
    if (!stroke) return;
    if (event.type === 'touchstart') stroke.follow(event as TouchEvent);
    const mayBeOurs = stroke.owner === 'undecided' && stroke.leansToGame;
    if (stroke.owner !== 'game' && !mayBeOurs) return;
    event.stopPropagation();
    if (event.type !== 'mousedown' || !/pad|board/.test(zoneOf(event, connection))) return;
    // The pad's buttons leave the focus with the board, and a swipe selects nothing.
    event.preventDefault();
    // No sooner: focus may resume the game, and Safari drops it if the pressed screen has gone by now.
    if (stroke.down.pointerType === 'mouse') takeKeys(host);
  };

  listen(host.renderRoot, 'pointerdown', onDown);
  listen(host.renderRoot, 'pointermove', onMove);
  listen(host.renderRoot, 'pointerup pointercancel', onUp);
  listen(host.renderRoot, echoes, onEcho);
  watchClicks(connection, () => lastDown);
}
