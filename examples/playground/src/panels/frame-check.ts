import type { SnakeErrorDetail } from '@snake/element';
import embedPage from '@snake/element/embed.html?url';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { BOARD_IMAGE, type Setup } from '../setup/attributes.js';
import { queryOf } from '../setup/snippet.js';
import { View } from './view.js';

/** Common servers refuse a request whose first line is over 8 kB. */
const LONGEST_QUERY = 8000;

/** Says what an iframe would leave out. It asks the real page, which alone knows its limits. */
class FrameCheck extends View {
  static override properties = { setup: { attribute: false }, refusals: { state: true } };
  declare setup: Setup;
  declare refusals: readonly string[];

  readonly #onMessage = (event: MessageEvent<{ type: string; detail: SnakeErrorDetail }>) => {
    if (event.source !== this.querySelector('iframe')?.contentWindow) return;
    const { type, detail } = event.data;
    // Any other mistake is already shown beside its control.
    if (type === 'snake-error' && detail.message.includes('embed.html'))
      this.refusals = [...this.refusals, `${detail.message.replace('<snake-game> ', '')}.`];
  };

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('message', this.#onMessage);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('message', this.#onMessage);
  }

  override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has('setup')) this.refusals = [];
  }

  override render() {
    // No language lies beside this copy of the page.
    const query = queryOf({ ...this.setup, lang: undefined });
    const isTooLong = query.length > LONGEST_QUERY;
    const problems = [
      ...(isTooLong ? ['Its address is longer than many hosts allow.'] : this.refusals),
      ...(this.setup[BOARD_IMAGE] ? [`${BOARD_IMAGE} is left out: a frame takes no styles.`] : []),
    ];
    const notice = html`<div class="notice problem">
      <p>The iframe would differ from the game on show. ${problems.join(' ')}</p>
    </div>`;
    // A frame that went to another address would add to the tab's history, so each is a new one.
    const frame = html`<iframe hidden sandbox="allow-scripts" src="${embedPage}${query}"></iframe>`;
    return html`
      <div role="status">${problems.length ? notice : nothing}</div>
      ${isTooLong ? nothing : keyed(this.setup, frame)}
    `;
  }
}

customElements.define('frame-check', FrameCheck);
