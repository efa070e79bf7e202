import type { Playback } from '@snake/core';
import type { ReactiveElement } from 'lit';
import type { Settings } from '../../settings/presets.js';
import { ReplayCache, type ReplayOpener } from '../../settings/replay-opener.js';
import { memo } from '../memo.js';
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
  /** The challenge as it was last read. */
  challenge?: Challenge;
  readonly #element: ReactiveElement;
  readonly #replays = new ReplayCache(() => this.#element.requestUpdate());
  readonly #judged = memo<Challenge>();
  #text?: string;

  constructor(element: ReactiveElement) {
    this.#element = element;
    this.look();
  }

  get isOpen(): boolean {
    return this.challenge?.state === 'open';
  }

  /** Gives the same object until the challenge changes. Without `share`, there is none. */
  read({ share, rules }: Settings): Challenge | undefined {
    const text = share ? this.#text : undefined;
    return (this.challenge = text === undefined ? text : this.#open(text, rules?.modes));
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
  look(): void {
    const { location } = this.#element.ownerDocument.defaultView ?? {};
    this.#text = (location && runIn(location)) ?? this.#text;
    this.#element.requestUpdate();
  }

  #open(text: string, modes: unknown): Challenge {
    const run = text.length <= LONGEST_RUN && this.#replays.open(text, modes);
    if (!run) return broken;
    const { playback, error } = run;
    if (playback) return this.#judged([playback], () => judge(run, playback));
    if (error?.code !== 'mode') return error ? broken : opening;
    // A later script of the page may yet register the mode.
    return this.#element.ownerDocument.readyState === 'complete' ? needsMode : opening;
  }
}
