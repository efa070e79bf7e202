import { LitElement } from 'lit';
import { store } from '../setup/store.js';

/** A part of the page. It has no shadow root, so the page's styles, labels and links reach it. */
export class View extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** A view that follows the store. */
export class Panel extends View {
  readonly #refresh = () => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    store.addEventListener('change', this.#refresh);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    store.removeEventListener('change', this.#refresh);
  }
}
