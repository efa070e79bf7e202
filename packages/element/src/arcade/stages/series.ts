import type { LocalDriver } from '../../drivers/local.js';
import type { StageResult } from '../../events/event-map.js';
import { plain } from '../../settings/parser.js';
import type { Settings } from '../../settings/presets.js';
import { settingsOf } from '../../settings/reader.js';
import { isSameList } from '../../values/sameness.js';
import type { ArcadeHost } from '../../view/arcade-port.js';
import { layOver, without } from './layering.js';
import { Progress } from './progress.js';
import { ruleNames, type ReadStage } from './read-stage.js';

/** Two stars take at most this many times par. */
const TWO_STARS = 1.5;

export const stageNamed = (stages: readonly ReadStage[], text: string): ReadStage | undefined =>
  stages.find(({ key }) => key === text) ?? stages.find(({ key }) => plain(key) === plain(text));

/** The stars that a game has earned its people. */
export function starsOf({ game, people }: LocalDriver, { parMs = 0 }: ReadStage): number {
  const { result, elapsedMs } = game;
  if (!people.includes(result?.winner ?? -1)) return 0;
  return !parMs || elapsedMs > parMs * TWO_STARS ? 1 : elapsedMs > parMs ? 2 : 3;
}

/** What the player has won in a series. */
export interface Tally {
  /** The most stars won in each stage, in their order. */
  readonly stars: readonly number[];
  /** The sum of the best scores of the stages won. */
  readonly total: number;
}

/** One series of stages: which is open, which comes next, and what the player has won. */
export class Series {
  readonly #host: ArcadeHost;
  readonly #progress: Progress;
  /** The key of the stage that the player has come to. */
  #reached?: string;
  /** The game that has just been won. */
  #won?: LocalDriver;
  #last?: { sources: unknown[]; page: Settings; settings: Settings };

  constructor(
    host: ArcadeHost,
    /** The journey is the same on every page, so it takes none of the tag's rules. */
    readonly kind: 'stages' | 'journey',
    public stages: readonly ReadStage[],
  ) {
    this.#host = host;
    this.#progress = new Progress(kind);
  }

  /** The settings of the open stage. Gives the same object until they change. */
  adjust(page: Settings): Settings {
    const { stages } = this;
    const last = this.#last;
    if (last && (page.stage !== last.page.stage || page.storage !== last.page.storage))
      this.#reached = this.#won = undefined;
    const index = this.#won === this.#host.own() ? this.indexOf(this.#won.stage) : -1;
    const next = index >= 0 && stages[index + 1];
    if (next) this.#reached = next.key;

    const sources = [page, stages, this.#reached, !!next];
    if (last && isSameList(sources, last.sources)) return last.settings;
    const settings = this.#settingsOf(page, this.#stageToOpen(page));
    // The result stays as it was won, unless another theme has been asked for since.
    const { hud } = last?.settings ?? settings;
    const { theme } = page.theme === last?.page.theme ? last.settings : settings;
    const result = next && { offersNext: true, theme, hud };
    this.#last = { sources, page, settings: { ...settings, ...result } };
    return this.#last.settings;
  }

  /** It is read afresh, since another tab may have played. */
  tally({ storage }: Settings): Tally {
    const all = this.#progress.read(storage);
    const wins = this.stages.map(({ key }) => all.get(key) ?? ([0, 0] as const));
    return {
      stars: wins.map(([stars]) => stars),
      total: wins.reduce((sum, [, score]) => sum + score, 0),
    };
  }

  /** The place of the stage with a key, or -1. */
  indexOf(key?: string): number {
    return this.stages.findIndex((stage) => stage.key === key);
  }

  stageOf({ stage }: LocalDriver): ReadStage | undefined {
    return this.stages[this.indexOf(stage)];
  }

  pick({ key }: ReadStage): void {
    this.#won = undefined;
    this.#reached = key;
    this.#host.element.requestUpdate();
  }

  /** From the first game on, what another tab wins no longer moves this one. */
  stayAt(key = this.#reached): void {
    this.#reached = key;
  }

  gameEnded(own: LocalDriver, settings: Settings): StageResult | undefined {
    const stage = this.stageOf(own);
    if (!stage) return undefined;
    const { key, name = key } = stage;
    const stars = starsOf(own, stage);
    if (stars) {
      const { snakes, result } = own.game;
      this.#progress.record(settings.storage, key, [
        stars,
        snakes[result?.winner ?? 0]?.score ?? 0,
      ]);
      if (key === settings.openStage) this.#won = own;
    }
    this.#host.element.requestUpdate();
    const { total } = this.tally(settings);
    return { index: this.indexOf(key), name, count: this.stages.length, stars, total };
  }

  #stageToOpen(page: Settings): ReadStage {
    const { stages } = this;
    return (stages[this.indexOf(this.#reached)] ??
      (page.stage ? stageNamed(stages, page.stage) : undefined) ??
      stages[this.tally(page).stars.indexOf(0)] ??
      stages[0]) as ReadStage;
  }

  #settingsOf(page: Settings, { key, given, parMs }: ReadStage): Settings {
    const { menu, playback, isPending, theme } = page;
    const tag = this.kind === 'journey' ? { ...without(page.given, ruleNames), theme } : page.given;
    const settings = settingsOf(layOver(tag, given));
    const hasPickedTheme = theme !== settingsOf(page.given).theme;
    const hasOwnHud = settings.given.hud ?? settings.preset;
    return {
      ...settings,
      ...(hasPickedTheme && { theme }),
      // A stage is played for its goal and its par, and not for a best score.
      ...(!hasOwnHud && { hud: (parMs ?? settings.timeLimit) ? ['score', 'time'] : ['score'] }),
      ...{ menu, playback, isPending, openStage: key },
    };
  }
}
