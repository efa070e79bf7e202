import type { Settings } from '../settings/presets.js';
import { ReplayCache } from '../settings/replay-opener.js';
import type { SnakeGame } from '../snake-game.js';
import type { ArcadeHost } from '../view/arcade-port.js';
import { today } from './daily/calendar.js';
import { dailyVariant, offeredDayOf } from './daily/challenge.js';
import type { Races } from './ghost/races.js';
import { memo } from './memo.js';
import { bringIntoView } from './share/arrival.js';
import type { Challenge, ChallengeLink } from './share/challenge-link.js';

/** A run brings its own rules, so a race against it is no stage, and does not wait behind a won one. */
const noStage = { openStage: undefined, offersNext: false };

const isBest = (ghost?: string) => ghost?.toLowerCase() === 'best';

/** Decides what the player is up against: a link's run, else the `ghost` attribute's, and perhaps the day's game. */
export class Challenges {
  readonly #host: ArcadeHost;
  readonly #races: Races;
  readonly #link: ChallengeLink;
  readonly #replays: ReplayCache;
  readonly #settings = memo<Settings>();
  /** The last link that the player has been shown. */
  #greeted?: Challenge;

  constructor(host: ArcadeHost, races: Races, link: ChallengeLink) {
    this.#host = host;
    this.#races = races;
    this.#link = link;
    this.#replays = new ReplayCache(() => host.element.requestUpdate());
    host.element.addController({ hostUpdated: () => queueMicrotask(() => this.#greet()) });
  }

  /** Whether `ghost` holds a run that has opened. */
  get hasGivenRun(): boolean {
    return !!this.#replays.current?.playback;
  }

  /** The settings, with the challenge in them. Gives the same object until that changes. */
  adjust(asked: Settings, isDaily: boolean): Settings {
    const { ghost, rules } = asked;
    const run = this.#replays.open(isBest(ghost) ? undefined : ghost, rules?.modes);
    if (run?.error && this.#host.element.ownerDocument.readyState === 'complete')
      this.#host.refuse('ghost', run.error.message);
    const link = this.#link.read(asked);
    const day = today();
    return this.#settings([asked, isDaily, day, link, run?.playback, run?.error], () => {
      const settings = isDaily ? { ...asked, variant: dailyVariant(day) } : asked;
      // Whoever follows a link reads what it is before anything moves.
      const waiting = link && { autoplay: false, autostart: false };
      return { ...settings, ...waiting, ...this.#race(settings, day) };
    });
  }

  #race(settings: Settings, day: string): Partial<Settings> {
    const link = this.#link.challenge;
    const run = this.#replays.current;
    if (link?.state === 'open') {
      // A link's rules are a stranger's, so its race does not count, unless it is this page's daily.
      const isAided = offeredDayOf(link.playback.game, settings) !== day;
      const variant = this.#races.against(link.run, link.playback, isAided);
      return { ...noStage, players: 1, variant };
    }
    if (run?.playback)
      return { ...noStage, variant: this.#races.against(run, run.playback, false) };
    if (isBest(settings.ghost)) return { variant: this.#races.againstBest(settings) };
    return run && !run.error ? { isPending: true } : {};
  }

  /** Puts a link that has just opened in front of the player, in place of any game under way. */
  #greet(): void {
    const link = this.#link.challenge;
    if (link === this.#greeted || link?.state === 'opening') return;
    this.#greeted = link;
    if (!link) return;
    const element = this.#host.element as ArcadeHost['element'] & Pick<SnakeGame, 'game' | 'reset'>;
    const { game } = element;
    const isElsewhere = link.state === 'open' && this.#races.ghostOf(game) !== link.playback.game;
    if (isElsewhere && game.status !== 'ready' && !game.result) element.reset();
    bringIntoView(element);
  }
}
