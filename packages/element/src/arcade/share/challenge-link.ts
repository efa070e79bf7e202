import type { Playback } from '@snake/core';
import { Controller, type View } from '../../controllers/controller.js';
import type { Settings } from '../../settings/presets.js';
import { ReplayCache, type ReplayOpener } from '../../settings/replay-opener.js';
import { linkTo, LONGEST_RUN, runIn, suitsLink } from './link.js';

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
export class ChallengeLink extends Controller {
  readonly #replays = new ReplayCache(() => this.host.requestUpdate());
  readonly #judged = new WeakMap<Playback, Challenge>();
  #text?: string;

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
    return this.host.ownerDocument.readyState === 'complete' ? needsMode : opening;
  }

  /** Also takes the run out of the address, so that a reload does not bring it back. */
  dismiss(): void {
    const view = this.host.ownerDocument.defaultView;
    if (view && runIn(view.location) !== undefined)
      view.history.replaceState(view.history.state, '', linkTo(new URL(view.location.href)));
    this.#text = undefined;
    this.host.requestUpdate();
  }

  /** Reads the address now. */
  look(): void {
    const { location } = this.host.ownerDocument.defaultView ?? {};
    this.#text = location && runIn(location);
    this.host.requestUpdate();
  }

  protected connect(view: View, signal: AbortSignal): void {
    const onChange = () => runIn(view.location) !== undefined && this.look();
    view.addEventListener('hashchange', onChange, { signal });
  }
}
