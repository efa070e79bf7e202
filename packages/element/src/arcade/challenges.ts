import type { GameView, Playback } from '@snake/core';
import type { Settings, Variant } from '../settings/presets.js';
import { ReplayCache, type ReplayOpener } from '../settings/replay-opener.js';
import type { SnakeGame } from '../snake-game.js';
import { isSameList } from '../values/sameness.js';
import type { ArcadeHost } from '../view/arcade-port.js';
import { today } from './daily/calendar.js';
import { dayOf } from './daily/challenge.js';
import { DayWatch } from './daily/day-watch.js';
import type { Races } from './ghost/races.js';
import { bringIntoView } from './share/arrival.js';
import { ChallengeLink, type Challenge } from './share/challenge-link.js';

/** A run brings its own rules, so a race against it is no stage, and does not wait behind a won one. */
const noStage = { openStage: undefined, offersNext: false };

/** Decides what the player races: a link's run first, and else the `ghost` attribute's. */
export class Challenges {
  readonly #host: ArcadeHost;
  readonly #races: Races;
  readonly #link: ChallengeLink;
  readonly #replays: ReplayCache;
  readonly #days: DayWatch;
  #fromLink?: Challenge;
  /** The last link that the player has been shown. */
  #greeted?: Challenge;
  #last?: { sources: unknown[]; settings: Settings };

  constructor(host: ArcadeHost, races: Races) {
    this.#host = host;
    this.#races = races;
    this.#replays = new ReplayCache(() => host.element.requestUpdate());
    this.#link = new ChallengeLink(host.element);
    this.#days = new DayWatch(host.element);
    host.element.addController({ hostUpdated: () => queueMicrotask(() => this.#greet()) });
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
  adjust(asked: Settings): Settings {
    const settings = this.#days.adjust(asked);
    const { ghost, share, rules } = settings;
    const run = this.#replays.open(isBest(ghost) ? undefined : ghost, rules?.modes);
    this.#fromLink = share ? this.#link.read(settings) : undefined;
    if (run?.error && this.#host.element.ownerDocument.readyState === 'complete')
      this.#host.refuse('ghost', run.error.message);

    const sources = [settings, this.#fromLink, run?.playback, run?.error];
    if (!this.#last || !isSameList(sources, this.#last.sources))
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
        ...noStage,
        players: 1,
        variant: this.#againstLink(link.run, link.playback, settings),
      };
    if (run?.playback)
      return { ...waiting, ...noStage, variant: this.#races.against(run, run.playback, false) };
    if (isBest(settings.ghost)) return { ...waiting, variant: this.#races.againstBest(settings) };
    return { ...waiting, isPending: !!settings.isPending || (!!run && !run.error) };
  }

  /** A link's rules are a stranger's, so its race does not count, unless it is this page's daily. */
  #againstLink(run: ReplayOpener, playback: Playback, { menu }: Settings): Variant {
    const day = menu?.includes('daily') && dayOf(playback.game);
    const race = () => this.#races.against(run, playback, day !== today());
    return {
      describe: () => `${race().describe()} ${day === today()}`,
      recast: (match) => race().recast(match),
    };
  }

  /** Puts a link that has just opened in front of the player, in place of any game under way. */
  #greet(): void {
    const link = this.#fromLink;
    if (link === this.#greeted || link?.state === 'opening') return;
    this.#greeted = link;
    if (!link) return;
    const element = this.#host.element as ArcadeHost['element'] & Pick<SnakeGame, 'game' | 'reset'>;
    const { game } = element;
    const isElsewhere = link.state === 'open' && this.#races.ghostOf(game) !== link.playback.game;
    if (isElsewhere && isUnderWay(game)) element.reset();
    bringIntoView(element);
  }
}

const isUnderWay = ({ status }: GameView) => status === 'playing' || status === 'paused';

const isBest = (ghost?: string) => ghost?.toLowerCase() === 'best';
