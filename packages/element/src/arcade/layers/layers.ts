import type { ReactiveElement } from 'lit';
import type { MenuSection } from '../../settings/parsers.js';

/** The menu, or a list of the rules in force. */
export type Layer = 'menu' | 'rules';

const DOUBLE_TAP_MS = 400;

/** Knows which layer lies over the game, and takes the focus into it and back. */
export class Layers {
  open?: Layer;
  /** The menu's section that was last looked at. */
  section?: MenuSection;
  readonly #element: ReactiveElement;
  #openedAt = -Infinity;

  constructor(element: ReactiveElement) {
    this.#element = element;
  }

  show(layer: Layer): void {
    this.open = layer;
    this.#openedAt = performance.now();
    this.#focusAfterRender('.layer [aria-selected=true], .layer [role=document]');
  }

  /** After a key or a gamepad, the focus goes back to the button that opened it. Else it goes to the board. */
  close(returnsFocus: boolean): void {
    this.#focusAfterRender(returnsFocus ? `[part~=${this.open ?? ''}-button]` : '.frame');
    this.open = undefined;
  }

  showSection(section: MenuSection): void {
    this.section = section;
    this.#element.requestUpdate();
  }

  /** A click's listener that ignores the second tap of a double tap on the button that opened the layer. */
  unlessTooSoon(listener: (event: MouseEvent) => void): (event: MouseEvent) => void {
    return (event) => {
      if (!event.detail || performance.now() - this.#openedAt >= DOUBLE_TAP_MS) listener(event);
    };
  }

  #focusAfterRender(selector: string): void {
    const element = this.#element;
    element.requestUpdate();
    void element.updateComplete.then(() =>
      element.renderRoot.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true }),
    );
  }
}
