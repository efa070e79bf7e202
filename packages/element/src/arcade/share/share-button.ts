import type { GameView } from '@snake/core';
import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Refuse } from '../../settings/rules.js';
import type { Context } from '../../view/context.js';
import { modeLabel } from '../../view/mode-words.js';
import { text } from '../../view/text.js';
import { cardButton } from '../card-button.js';
import { dayOf } from '../daily/challenge.js';
import { rankIn } from '../ghost/races.js';
import { addressOf, linkTo, LONGEST_RUN, suitsLink } from './link.js';
import { send, type Sent } from './sharing.js';

/** A sentence with the score, and a line that says which game it was. */
function resultOf({ words, driver: { game } }: Context): string {
  const day = dayOf(game);
  const modes = game.options.modes?.map(({ name }) => modeLabel(words, name)).join(' + ');
  const kind = [day && `${words.word('arcade.daily')} ${day}`, modes].filter(Boolean).join(' · ');
  return `${words.word('arcade.boast', rankIn(game))}\n${kind}`.trim();
}

/** The run for a link. One that a link may not carry is shared without. */
function runOf(game: GameView): string | undefined {
  const { replay } = game.snapshot();
  return suitsLink(game) && replay.length <= LONGEST_RUN ? replay : undefined;
}

/** The end card's Share, and what came of pressing it. */
export class ShareButton {
  readonly #host: ReactiveElement;
  readonly #refuse: Refuse;
  #last?: { game: GameView; sent: Sent; url: string };

  constructor(host: ReactiveElement, refuse: Refuse) {
    this.#host = host;
    this.#refuse = refuse;
  }

  /** Where links point. An address that is no use is reported, and this page's takes its place. */
  address(share = '#'): URL {
    try {
      return addressOf(share, this.#host.ownerDocument);
    } catch {
      this.#refuse('share', 'expected the address of a page, such as https://example.com/snake');
      return new URL(this.#host.ownerDocument.URL);
    }
  }

  render(context: Context): TemplateResult {
    const { words, driver } = context;
    const { sent, url } = this.#last?.game === driver.game ? this.#last : { sent: '', url: '' };
    const label = words.word(sent === 'copied' ? 'arcade.copied' : 'arcade.share');
    const field = html`<input
      readonly
      .value=${url}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
    />`;
    return html`${cardButton(context, 'share', label, () => void this.#share(context))}
    ${sent === 'byHand' ? html`<label class="note">${text(words.word('arcade.copyLink'))}${field}</label>` : nothing}`;
  }

  async #share(context: Context): Promise<void> {
    const { game } = context.driver;
    const url = linkTo(this.address(context.settings.share), runOf(game));
    const { navigator } = this.#host.ownerDocument.defaultView ?? window;
    this.#last = { game, url, sent: await send(navigator, resultOf(context), url) };
    this.#host.requestUpdate();
  }
}
