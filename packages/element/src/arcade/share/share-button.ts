import type { GameView } from '@snake/core';
import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Refuse } from '../../settings/rules.js';
import type { Words } from '../../text/words.js';
import type { ArcadeHost } from '../../view/arcade-port.js';
import type { Context } from '../../view/context.js';
import { text } from '../../view/text.js';
import { cardButton } from '../cards/button.js';
import { addressOf, publicAddress } from './address.js';
import { messageOf, type Message } from './message.js';
import { copy, send, type Sent } from './sharing.js';

const DOUBLE_CLICK_MS = 500;
/** A sheet may never say that it has closed, so the link does not wait for that. */
const SHEET_OPENING_MS = 1000;

/** One press of Share, and what has come of it. */
interface Attempt {
  readonly game: GameView;
  readonly tick: number;
  readonly pressedAt: number;
  readonly message: Message;
  /** True until the platform answers, which a sheet does when it closes. */
  isPending: boolean;
  sent?: Sent;
  /** What came of Copy link. */
  linkSent?: Sent;
}

/** Whether a press now would be the second of a double click. */
const isFresh = ({ pressedAt }: Attempt) => performance.now() < pressedAt + DOUBLE_CLICK_MS;

/** A card's Share, for a game that has ended or is paused. */
export class ShareButton {
  readonly #host: ReactiveElement;
  readonly #refuse: Refuse;
  #last?: Attempt;

  constructor({ element, refuse }: ArcadeHost) {
    this.#host = element;
    this.#refuse = refuse;
  }

  /** Where links point. An address that is no use is reported, and this page's takes its place. */
  address(share = '#'): URL {
    try {
      return addressOf(share, this.#host.ownerDocument);
    } catch {
      this.#refuse('share', 'expected the address of a page, such as https://example.com/snake');
      return publicAddress(this.#host.ownerDocument);
    }
  }

  render(context: Context): TemplateResult {
    const { words, driver } = context;
    const attempt = this.#attemptAt(driver.game);
    const label = words.word(attempt?.sent === 'copied' ? 'arcade.copied' : 'arcade.share');
    return html`${cardButton(context, 'share', label, () => void this.#share(context))}
    ${attempt?.sent ? this.#afterword(words, attempt) : nothing}`;
  }

  get #navigator(): Navigator {
    return (this.#host.ownerDocument.defaultView ?? window).navigator;
  }

  /** The last press, unless the game has moved on since. */
  #attemptAt(game: GameView): Attempt | undefined {
    return this.#last?.game === game && this.#last.tick === game.tick ? this.#last : undefined;
  }

  /** The link, unless it is on the clipboard already, and a word if it lacks the run. */
  #afterword(words: Words, attempt: Attempt): unknown {
    const { sent, linkSent, message } = attempt;
    if (sent === 'copied' && message.hasRun) return nothing;
    const copyLink = async () => {
      // This button may have appeared under the pointer, between two clicks on Share.
      if (isFresh(attempt)) return;
      attempt.linkSent = await copy(this.#navigator, message.link);
      await this.#show(attempt.linkSent);
    };
    const isByHand = (linkSent ?? sent) === 'byHand';
    const ways = isByHand
      ? html`<label>
          ${text(words.word('arcade.copyLink'))}
          <input
            readonly
            dir="ltr"
            .value=${message.link}
            @focus=${selectAll}
            @click=${selectAll}
          />
        </label>`
      : html`<button class="second" part="button" aria-live="polite" @click=${copyLink}>
          ${text(words.word(linkSent ? 'arcade.copied' : 'arcade.copy'))}
        </button>`;
    return html`<div class="shared">
      ${sent === 'copied' ? nothing : ways}
      ${message.hasRun ? nothing : html`<p role="status">${text(words.word('arcade.withoutRun'))}</p>`}
    </div>`;
  }

  async #share(context: Context): Promise<void> {
    const { game } = context.driver;
    const last = this.#attemptAt(game);
    if (last && (last.isPending || isFresh(last))) return;

    const pressedAt = performance.now();
    const message = messageOf(context, this.address(context.settings.share));
    const attempt: Attempt = {
      ...last,
      game,
      tick: game.tick,
      pressedAt,
      message,
      isPending: true,
    };
    this.#last = attempt;
    const settle = (sent: Sent) => this.#show((attempt.sent = sent));
    const timer = setTimeout(() => void settle('bySheet'), SHEET_OPENING_MS);
    const sent = await send(this.#navigator, message.text);
    clearTimeout(timer);
    attempt.isPending = false;
    await settle(sent);
  }

  /** Brings the outcome into view, in a card that may be taller than its board. */
  async #show(sent: Sent): Promise<void> {
    const host = this.#host;
    host.requestUpdate();
    await host.updateComplete;
    const afterword = host.renderRoot.querySelector('.shared');
    if (sent === 'byHand') afterword?.querySelector('input')?.focus({ preventScroll: true });
    afterword?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
}

const selectAll = ({ target }: Event) => (target as HTMLInputElement).select();
