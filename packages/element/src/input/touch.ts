import type { Direction } from '@snake/core';
import type { Connection, View } from '../page/connection.js';
import { pageTakesSwipes } from '../page/scrolling.js';
import { controlsOf } from '../phase/controls.js';
import { takeKeys } from './focus.js';
import { Stroke } from './stroke.js';
import { zoneOf, type Zone } from './zones.js';

/** Two clicks within this time and distance are one double click. */
const DOUBLE_MS = 400;
const DOUBLE_PX = 24;

/** The older events that a browser sends beside each pointer event. */
const echoes = 'touchstart touchmove touchend mousedown mousemove mouseup dblclick';

/**
 * Turns taps, clicks and swipes into intents. What the game uses goes no further. If the page has
 * already heard such a finger land, it hears a cancel, as when the browser takes one for scrolling.
 */
class Touches {
  readonly #connection: Connection;
  readonly #strokes = new Map<number, Stroke>();
  /** The stroke of the last pointer event, to which the echoes and the click belong. */
  #last?: Stroke;
  #lastClick?: { event: MouseEvent; zone: Zone };
  /** Where the last press began. A drag's click goes to what holds both of its ends. */
  #pressed?: Zone;
  /** Whether the press under way has done all that it will, so that its click means nothing. */
  #isSpent = false;
  /** Whether all swipes were the game's when the press under way began. */
  #wasSteering = false;

  constructor(connection: Connection) {
    const { host, view, listen } = (this.#connection = connection);
    const on = (types: string, listener: (event: PointerEvent) => void, capture = false) =>
      listen(host.renderRoot, types, listener, capture);
    on('pointerdown', (event) => this.#down(event));
    on('pointermove', (event) => this.#move(event));
    on('pointerup pointercancel', (event) => this.#up(event, view));
    on('click', (event) => this.#dropNeedlessClick(event), true);
    on('click', (event) => this.#click(event, view));
    on(echoes, (event) => this.#echo(event));
  }

  get #controls() {
    return controlsOf(this.#connection.store.state);
  }

  /** Where an event is. A board on which a press could do nothing is the page's. */
  #zoneOf(event: Event): Zone {
    const zone = zoneOf(event, this.#connection.host.renderRoot);
    return zone === 'board' && !this.#controls.taps ? 'page' : zone;
  }

  #down(event: PointerEvent): void {
    const { host, view, store, intents } = this.#connection;
    const zone = (this.#pressed = this.#zoneOf(event));
    const isMouse = event.pointerType === 'mouse';
    this.#last = undefined;
    this.#isSpent = false;
    this.#wasSteering = this.#controls.swipes === 'all';
    if (zone === 'page' || event.button) return;
    intents.touch();
    if (isMouse && zone === 'text') return;

    const steers = this.#wasSteering;
    const stroke = new Stroke(
      event,
      zone,
      steers || isMouse || zone === 'widget' ? 'game' : 'undecided',
      this.#controls.swipes === 'sideways' && !isMouse && !pageTakesSwipes(event, view),
    );
    this.#strokes.set(event.pointerId, (this.#last = stroke));
    if (stroke.owner !== 'game') return;
    event.stopPropagation();
    if (zone !== 'board' && zone !== 'pad') return;

    // A press that only brings focus does not pause, nor does one beside a finger that steers.
    this.#isSpent = steers && (zone === 'pad' || !store.state.hasFocus || !event.isPrimary);
    if (zone === 'board' && event.isTrusted)
      (event.target as Element).setPointerCapture(event.pointerId);
    if (!steers) return;
    takeKeys(host);
    // In play the pad acts like a key. Out of play it waits for the click, which a scroll never sends.
    if (zone === 'pad') this.#pressPad(event);
  }

  #move(event: PointerEvent): void {
    const stroke = (this.#last = event.buttons ? this.#strokes.get(event.pointerId) : undefined);
    if (!stroke || stroke.owner === 'page') return;
    const isFirstLeg = !stroke.swiped;
    const direction = stroke.moveTo(event);
    const { swipes } = this.#controls;
    const maySwipe = stroke.maySwipe && swipes !== 'none';
    // Out of play, only a fresh swipe that the page has no use for is the game's.
    const isForGame = maySwipe && (swipes === 'all' || (isFirstLeg && stroke.leansToGame));
    if (direction) this.#decide(stroke, isForGame);
    if (stroke.owner === 'game' || isForGame) event.stopPropagation();
    if (!direction) return;

    this.#isSpent ||= stroke.maySwipe;
    if (!isForGame) return;
    event.preventDefault();
    // The screen under the finger is about to go, and would take the finger's events with it.
    if (event.isTrusted)
      this.#connection.host.renderRoot.querySelector('.board')?.setPointerCapture(event.pointerId);
    this.#connection.intents.steer(direction);
    takeKeys(this.#connection.host);
  }

  #up(event: PointerEvent, view: View): void {
    const stroke = (this.#last = this.#strokes.get(event.pointerId));
    this.#strokes.delete(event.pointerId);
    // A finger that lifts where it landed is a tap.
    if (stroke) this.#decide(stroke, event.type === 'pointerup');
    if (stroke?.owner !== 'game') return;
    event.stopPropagation();
    if (!stroke.swiped || !stroke.maySwipe || event.pointerType !== 'mouse') return;
    // Safari sends the click of a drag to whatever holds both of its ends, which may be the page.
    const options = { capture: true, once: true, signal: view.AbortSignal.timeout(0) };
    view.addEventListener('click', (click) => click.stopPropagation(), options);
  }

  #decide(stroke: Stroke, isForGame: boolean): void {
    if (stroke.owner !== 'undecided') return;
    stroke.owner = isForGame ? 'game' : 'page';
    if (isForGame) stroke.cancelFor(this.#connection.host);
  }

  #echo(event: Event): void {
    const stroke = this.#last;
    if (!stroke) return;
    if (event.type === 'touchstart') stroke.follow(event as TouchEvent);
    const mayBeOurs = stroke.owner === 'undecided' && stroke.leansToGame;
    if (stroke.owner !== 'game' && !mayBeOurs) return;
    event.stopPropagation();
    if (event.type !== 'mousedown' || !/pad|board/.test(this.#zoneOf(event))) return;
    // The pad's buttons leave the focus with the board, and a swipe selects nothing.
    event.preventDefault();
    // No sooner: focus may resume the game, and Safari drops it if the pressed screen has gone by now.
    if (stroke.down.pointerType === 'mouse') takeKeys(this.#connection.host);
  }

  /** Drops the click after a swipe or a press that has acted, and the second of a double click on Play. */
  #dropNeedlessClick(event: MouseEvent): void {
    const zone = this.#zoneOf(event);
    const before = this.#lastClick;
    this.#lastClick = { event, zone };
    // A key or a screen reader sends only a click, with no count.
    if (zone === 'page' || !event.detail) return;
    const isQuickRepeat =
      before &&
      (before.zone === 'button' || this.#last?.down.pointerType === 'touch') &&
      event.timeStamp - before.event.timeStamp < DOUBLE_MS &&
      Math.hypot(event.x - before.event.x, event.y - before.event.y) < DOUBLE_PX;
    const { phase } = this.#connection.store.state;
    const isSecond = phase.name === 'gettingReady' && (event.detail > 1 || isQuickRepeat);
    // A press brings the focus, which may itself have resumed the game.
    const hasResumed = zone === 'board' && !this.#wasSteering && this.#controls.swipes === 'all';
    if (this.#isSpent || hasResumed || (isSecond && zone !== 'pad')) event.stopPropagation();
  }

  #click(event: MouseEvent, view: View): void {
    const beganInSlot = event.detail && (this.#pressed === 'page' || this.#pressed === 'text');
    // As it was on the way down: a button's own listener may have taken its card away.
    const zone = beganInSlot ? this.#pressed : this.#lastClick?.zone;
    if (zone === 'page' || (zone === 'text' && view.getSelection()?.type === 'Range')) return;
    event.stopPropagation();
    if (zone === 'pad') this.#pressPad(event);
    else if (zone === 'board' || zone === 'text') this.#connection.intents.tap();
    // After a real click on a button, Space belongs to the game again.
    else if (zone === 'button' && event.detail && this.#connection.store.state.hasFocus)
      takeKeys(this.#connection.host);
  }

  #pressPad({ target }: Event): void {
    const direction = (target as Element).closest('button')?.value;
    if (direction) this.#connection.intents.steer(direction as Direction);
  }
}

export function watchTouches(connection: Connection): void {
  new Touches(connection);
}
