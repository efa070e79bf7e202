import type { Direction } from '@snake/core';
import { directionOf } from './direction.js';
import type { Zone } from './zones.js';

/** How far a pointer travels, in pixels, before it is a swipe. */
const SWIPE_PX = 18;

/** One finger, pen or mouse button, from going down to coming up. */
export class Stroke {
  /** Whose it is. A finger that lands while nobody steers may yet turn out to be scrolling. */
  owner: 'game' | 'page' | 'undecided';
  readonly down: PointerEvent;
  /** False on the pad and on a widget, which have their own use for a finger. */
  readonly maySwipe: boolean;
  /** The way that its last leg went. */
  swiped?: Direction;
  /** Whether it has lately gone a way for which the page has no use, even out of play. */
  leansToGame = false;
  /** The page scrolls up and down, unless it has nothing to scroll. */
  readonly #mayGoAnyWay: boolean;
  /** Where the current leg began. */
  #anchor: PointerEvent;
  #touches?: Touch[];

  constructor(down: PointerEvent, zone: Zone, owner: Stroke['owner'], mayGoAnyWay: boolean) {
    this.down = this.#anchor = down;
    this.owner = owner;
    this.#mayGoAnyWay = mayGoAnyWay;
    this.maySwipe = zone !== 'pad' && zone !== 'widget';
  }

  /** Takes the finger's touch events, and keeps the page from scrolling once it is the game's swipe. */
  follow({ target, changedTouches }: TouchEvent): void {
    this.#touches = Array.from(changedTouches);
    // They stay with the element that it landed on, even after that screen has gone.
    const lifted = new AbortController();
    const options = { signal: lifted.signal, passive: false };
    const holdPage = (event: Event) => {
      // Left to itself, a browser takes a finger for scrolling even where nothing scrolls.
      const isLoneSwipe = this.#mayGoAnyWay && (event as TouchEvent).touches.length < 2;
      const isOurs = isLoneSwipe || (this.owner === 'game' && this.swiped);
      if (isOurs && this.maySwipe && event.cancelable) event.preventDefault();
    };
    target?.addEventListener('touchmove', holdPage, options);
    for (const type of ['touchend', 'touchcancel'])
      target?.addEventListener(type, () => lifted.abort(), options);
  }

  /** Gives an undecided finger its owner. The page heard it land, so if it is the game's, the page hears a cancel. */
  decide(isForGame: boolean, host: Element): void {
    if (this.owner !== 'undecided') return;
    this.owner = isForGame ? 'game' : 'page';
    if (!isForGame) return;
    host.dispatchEvent(new PointerEvent('pointercancel', this.down));
    if (!this.#touches) return;
    // Desktop Safari has no TouchEvent to construct.
    const touches = { changedTouches: this.#touches, touches: [], targetTouches: [] };
    host.dispatchEvent(
      Object.assign(new Event('touchcancel', { bubbles: true, composed: true }), touches),
    );
  }

  /** Follows a move. Returns the direction of a new leg, once it is long enough to be sure of. */
  moveTo(event: PointerEvent): Direction | undefined {
    const x = event.clientX - this.#anchor.clientX;
    const y = event.clientY - this.#anchor.clientY;
    this.leansToGame = this.#mayGoAnyWay || Math.abs(x) > Math.abs(y);
    if (Math.hypot(x, y) < SWIPE_PX) return undefined;
    const before = this.swiped;
    this.#anchor = event;
    this.swiped = directionOf(x, y);
    return this.swiped === before ? undefined : this.swiped;
  }
}
