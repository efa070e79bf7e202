import { html } from 'lit';
import { View } from './view.js';

const CONFIRM_MS = 2000;

/** Copies text, and says whether that worked. */
class CopyButton extends View {
  static override properties = { label: {}, text: { attribute: false }, outcome: { state: true } };
  declare label: string;
  declare text: string | Promise<string>;
  declare outcome?: string;
  #timer = 0;

  override render() {
    return html`
      <button class="button" @click=${this.#copy}>
        <span>${this.label}</span><span role="status">${this.outcome}</span>
      </button>
    `;
  }

  async #copy(): Promise<void> {
    // The last press's answer is not this one's.
    this.outcome = undefined;
    try {
      await navigator.clipboard.writeText(await this.text);
      this.outcome = 'Copied';
    } catch {
      this.outcome = 'Not allowed';
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.outcome = undefined), CONFIRM_MS);
  }
}

customElements.define('copy-button', CopyButton);
