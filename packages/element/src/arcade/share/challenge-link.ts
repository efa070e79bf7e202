import type { Playback } from '@snake/core';
import type { ReactiveElement } from 'lit';
import type { Settings } from '../../settings/presets.js';
import { ReplayCache, type ReplayOpener } from '../../settings/replay-opener.js';
import { LONGEST_RUN, runIn, suitsLink, withoutRun } from './link.js';

/** What the page's address holds. */
export type Challenge =
  | { readonly state: 'opening' }
  | { readonly state: 'refused'; readonly why: 'arcade.linkBroken' | 'arcade.linkNeedsMode' }
  | { readonly state: 'open'; readonly run: ReplayOpener; readonly playback: Playback };

const opening: Challenge = { state: 'opening' };
const broken: Challenge = { state: 'refused', why: 'arcade.linkBroken' };
const needsMode: Challenge = { state: 'refused', why: 'arcade.linkNeedsMode' };

function judge(run: ReplayOpener, playback: Playback): Challenge {
  playback.seek(playback.ticks);
  return suitsLink(playback.game) ? { state: 'open', run, playback } : broken;
}

/** Opens the run that the page's address carries, until the player turns to something else. */
export class ChallengeLink {
  readonly #element: ReactiveElement;
  readonly #replays = new ReplayCache(() => this.#element.requestUpdate());
  readonly #judged = new WeakMap<Playback, Challenge>();
  #text?: string;

  constructor(element: ReactiveElement) {
    this.#element = element;
    this.#look();
    let connection: AbortController | undefined;
    element.addController({
      hostConnected: () => {
        const { signal } = (connection = new AbortController());
        for (const type of ['hashchange', 'popstate'])
          element.ownerDocument.defaultView?.addEventListener(type, () => this.#look(), { signal });
      },
      hostDisconnected: () => connection?.abort(),
    });
  }

  /** Gives the same object until the challenge changes. */
  read({ rules }: Settings): Challenge | undefined {
    const text = this.#text;
    if (text === undefined) return undefined;
    const run = text.length <= LONGEST_RUN && this.#replays.open(text, rules?.modes);
    if (!run) return broken;
    const { playback, error } = run;
    if (playback) {
      this.#judged.set(playback, this.#judged.get(playback) ?? judge(run, playback));
      return this.#judged.get(playback);
    }
    if (error?.code !== 'mode') return error ? broken : opening;
    // A later script of the page may yet register the mode.
    return this.#element.ownerDocument.readyState === 'complete' ? needsMode : opening;
  }

  /** Also takes the run out of the address, so that a reload does not bring it back. */
  dismiss(): void {
    const view = this.#element.ownerDocument.defaultView;
    if (view && runIn(view.location) !== undefined)
      view.history.replaceState(
        view.history.state,
        '',
        withoutRun(new URL(view.location.href)).href,
      );
    this.#text = undefined;
    this.#element.requestUpdate();
  }

  /** Takes the run that the address has now, if it has one. */
  #look(): void {
    const { location } = this.#element.ownerDocument.defaultView ?? {};
    this.#text = (location && runIn(location)) ?? this.#text;
    this.#element.requestUpdate();
  }
}
