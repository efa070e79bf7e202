import type { Settings } from '../settings/presets.js';
import { ReplayCache } from '../settings/replay-opener.js';
import type { ArcadeHost } from '../view/arcade-port.js';
import type { Races } from './ghost/races.js';
import { ChallengeLink, type Challenge } from './share/challenge-link.js';

/** Decides what the player races: a link's run first, and else the `ghost` attribute's. */
export class Challenges {
  readonly #host: ArcadeHost;
  readonly #races: Races;
  readonly #link: ChallengeLink;
  readonly #replays: ReplayCache;
  #fromLink?: Challenge;
  #last?: { sources: unknown[]; settings: Settings };

  constructor(host: ArcadeHost, races: Races) {
    this.#host = host;
    this.#races = races;
    this.#replays = new ReplayCache(() => host.element.requestUpdate());
    this.#link = new ChallengeLink(host.element);
  }

  /** What the page's address holds, if the element has `share`. */
  get fromLink(): Challenge | undefined {
    return this.#fromLink;
  }

  /** Whether a run decides the rules, which leaves the player none to choose. */
  get fixesRules(): boolean {
    return this.#fromLink?.state === 'open' || !!this.#replays.current?.playback;
  }

  dismissLink(): void {
    this.#link.dismiss();
  }

  /** The settings, with the race in them. Gives the same object until that changes. */
  adjust(settings: Settings): Settings {
    const { ghost, share, rules } = settings;
    const run = this.#replays.open(isBest(ghost) ? undefined : ghost, rules?.modes);
    this.#fromLink = share ? this.#link.read(settings) : undefined;
    if (run?.error && this.#host.element.ownerDocument.readyState === 'complete')
      this.#host.refuse('ghost', run.error.message);

    const sources = [settings, this.#fromLink, run?.playback, run?.error];
    if (!this.#last?.sources.every((source, index) => source === sources[index]))
      this.#last = { sources, settings: { ...settings, ...this.#race(settings) } };
    return this.#last.settings;
  }

  #race(settings: Settings): Partial<Settings> {
    const link = this.#fromLink;
    const run = this.#replays.current;
    // Whoever follows a link reads what it is before anything moves.
    const waiting = link && { autoplay: false, autostart: false };
    if (link?.state === 'open')
      return {
        ...waiting,
        players: 1,
        variant: this.#races.against(link.run, link.playback, true),
      };
    if (run?.playback)
      return { ...waiting, variant: this.#races.against(run, run.playback, false) };
    if (isBest(settings.ghost)) return { ...waiting, variant: this.#races.againstBest(settings) };
    return { ...waiting, isPending: !!settings.isPending || (!!run && !run.error) };
  }
}

const isBest = (ghost?: string) => ghost?.toLowerCase() === 'best';
