import type { Direction } from '@snake/core';
import type { Session } from '../play/session.js';
import { directionOf } from './direction.js';
import type { Gestures } from './gestures.js';

/** How far a pointer travels, in pixels, before it is a swipe. */
const SWIPE_PX = 18;
/** Content of the screens that has a use of its own for a click. */
const CONTROLS = 'a,button,input,select,textarea,label,form,summary,[tabindex],[contenteditable]';

function isOnControl(event: Event): boolean {
  const path = event.composedPath();
  return path
    .slice(0, path.indexOf(event.currentTarget as Element))
    .some((node) => node instanceof Element && node.matches(CONTROLS));
}

/** Clicks, taps and swipes on the board. It listens to `pointerdown`, `pointermove` and `click`. */
export class Pointer {
  readonly #host: HTMLElement;
  readonly #session: Session;
  readonly #gestures: Gestures;
  /** Where the current leg of a swipe began. */
  #anchor?: PointerEvent;
  #swiped?: Direction;
  #bringsFocus = false;
  #hasPadActed = false;

  constructor(host: HTMLElement, session: Session, gestures: Gestures) {
    this.#host = host;
    this.#session = session;
    this.#gestures = gestures;
  }

  handleEvent(event: PointerEvent): void {
    if (event.type === 'pointermove') this.#move(event);
    else if (event.type === 'pointerdown') {
      this.#anchor = isOnControl(event) ? undefined : event;
      this.#swiped = undefined;
      this.#bringsFocus = !this.#host.matches(':focus-within');
    } else {
      const onlyFocuses = this.#bringsFocus && this.#session.status === 'playing';
      if (!isOnControl(event) && !this.#swiped && !onlyFocuses) this.#gestures.toggle();
      this.#anchor = this.#swiped = undefined;
      this.#bringsFocus = false;
    }
  }

  /**
   * A `pointerdown` or `click` on the pad. In play it acts on the way down, like a key. Out of play
   * it waits for the click, which a scroll never sends.
   */
  pressPad({ type, detail }: PointerEvent, direction: Direction): void {
    // A screen reader sends only a click, with no count.
    const acts =
      type === 'click'
        ? !this.#hasPadActed || !detail
        : (this.#hasPadActed = this.#gestures.isSteering);
    if (acts) this.#gestures.steer(direction);
  }

  #move(event: PointerEvent): void {
    const anchor = this.#anchor;
    if (!event.buttons) this.#anchor = undefined;
    if (anchor?.pointerId !== event.pointerId || !event.buttons) return;
    const x = event.clientX - anchor.clientX;
    const y = event.clientY - anchor.clientY;
    if (Math.hypot(x, y) < SWIPE_PX) return;

    const direction = directionOf(x, y);
    // Out of play, only a fresh sideways swipe is the game's: the rest scroll the page.
    const isForGame = this.#gestures.isSteering || (!this.#swiped && Math.abs(x) > Math.abs(y));
    if (isForGame && direction !== this.#swiped) {
      this.#gestures.focus();
      this.#gestures.steer(direction);
    }
    this.#anchor = event;
    this.#swiped = direction;
  }
}
