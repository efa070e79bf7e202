import type { GameView, ResolvedOptions } from '@snake/core';
import type { StageResult } from '../../events/event-map.js';
import { hashRules } from '../../scores/best-scores.js';
import { plain } from '../../settings/parser.js';
import type { Settings } from '../../settings/presets.js';
import { settingsOf } from '../../settings/reader.js';
import { createMatch } from '../../settings/rules.js';
import { isSameList } from '../../values/sameness.js';
import type { ArcadeHost } from '../../view/arcade-port.js';
import { layOver, withoutRules } from './layering.js';
import { Progress, type Win } from './progress.js';
import type { ReadStage } from './read-stage.js';

/** Two stars take at most this many times par. */
const TWO_STARS = 1.5;

export const stageNamed = (stages: readonly ReadStage[], text: string): ReadStage | undefined =>
  stages.find(({ key }) => key === text) ?? stages.find(({ key }) => plain(key) === plain(text));

/** The stars that a game has earned its people. A loss earns none. */
export function starsOf(
  game: GameView,
  people: readonly number[],
  { parMs = 0 }: ReadStage,
): number {
  if (!people.includes(game.result?.winner ?? -1)) return 0;
  if (!parMs) return 1;
  return game.elapsedMs <= parMs ? 3 : game.elapsedMs <= parMs * TWO_STARS ? 2 : 1;
}

/** One series of stages: which is open, which comes next, and what the player has won. */
export class Series {
  stages: readonly ReadStage[] = [];
  /** The stage of the next game. */
  open?: ReadStage;
  readonly #host: ArcadeHost;
  readonly #progress: Progress;
  /** The key of the stage that each game is, by its options, which all of its views share. */
  readonly #keys = new WeakMap<ResolvedOptions, string | undefined>();
  /** The key of the stage that the player has come to. */
  #reached?: string;
  /** The game that has just been won. */
  #won?: ResolvedOptions;
  #last?: { sources: unknown[]; page: Settings; settings: Settings };

  constructor(
    host: ArcadeHost,
    /** The journey is the same on every page, so it takes none of the tag's rules. */
    readonly kind: 'stages' | 'journey',
  ) {
    this.#host = host;
    this.#progress = new Progress(kind);
  }

  /** The settings of the open stage. Gives the same object until they change. */
  adjust(page: Settings): Settings {
    const { stages } = this;
    const game = this.#host.ownGame();
    const last = this.#last;
    // A new game is told apart now, while the stage that it was made for is still open.
    const played = this.#keyOf(game);
    if (last && (page.stage !== last.page.stage || page.storage !== last.page.storage))
      this.#forget();
    const index = game.options === this.#won ? this.indexOf(played) : -1;
    const next = index >= 0 && stages[index + 1];
    if (next) this.#reached = next.key;

    const sources = [page, stages, this.#reached, !!next];
    if (last && isSameList(sources, last.sources)) return last.settings;
    const settings = this.#settingsOf(page, (this.open = this.#stageToOpen(page)));
    // The result stays as it was won, unless another theme has been asked for since.
    const { hud } = last?.settings ?? settings;
    const { theme } = page.theme === last?.page.theme ? last.settings : settings;
    const result = next && { offersNext: true, theme, hud };
    this.#last = { sources, page, settings: { ...settings, ...result } };
    return this.#last.settings;
  }

  /** What the player has won, as of now, since another tab may have played. */
  wins(prefix: string): ReadonlyMap<string, Win> {
    return this.#progress.read(prefix);
  }

  /** The place of the stage with a key, or -1. */
  indexOf(key?: string): number {
    return this.stages.findIndex((stage) => stage.key === key);
  }

  /** The stage that a game is, if any. A restored game may have other rules. */
  stageOf(game: GameView): ReadStage | undefined {
    return this.stages[this.indexOf(this.#keyOf(game))];
  }

  pick({ key }: ReadStage): void {
    this.#forget();
    this.#reached = key;
    this.#host.element.requestUpdate();
  }

  /** From the first game on, what another tab wins no longer moves this one. */
  gameStarted(): void {
    this.#reached = this.open?.key;
  }

  gameEnded(game: GameView, people: readonly number[], prefix: string): StageResult | undefined {
    const stage = this.stageOf(game);
    if (!stage) return undefined;
    const { key, name = key } = stage;
    const stars = starsOf(game, people, stage);
    if (stars)
      this.#progress.record(prefix, key, [
        stars,
        game.snakes[game.result?.winner ?? 0]?.score ?? 0,
      ]);
    if (stars && stage === this.open) this.#won = game.options;
    this.#host.element.requestUpdate();
    const count = this.stages.length;
    return { index: this.indexOf(key), name, count, stars, total: this.total(prefix) };
  }

  /** The sum of the best scores of the stages won. */
  total(prefix: string): number {
    const wins = this.wins(prefix);
    return this.stages.reduce((sum, { key }) => sum + (wins.get(key)?.[1] ?? 0), 0);
  }

  #forget(): void {
    this.#reached = this.#won = undefined;
  }

  #keyOf(game: GameView): string | undefined {
    const settings = this.#last?.settings;
    if (settings && !this.#keys.has(game.options)) {
      const asked = createMatch(settings, this.#host.box(), () => undefined).game;
      this.#keys.set(
        game.options,
        hashRules(game) === hashRules(asked) ? settings.openStage : undefined,
      );
    }
    return this.#keys.get(game.options);
  }

  #stageToOpen({ stage: name, storage }: Settings): ReadStage {
    const { stages } = this;
    const wins = this.wins(storage);
    return (stages[this.indexOf(this.#reached)] ??
      (name ? stageNamed(stages, name) : undefined) ??
      stages.find(({ key }) => !wins.has(key)) ??
      stages[0]) as ReadStage;
  }

  #settingsOf(page: Settings, { key, given, parMs }: ReadStage): Settings {
    const { menu, playback, isPending, theme } = page;
    const isJourney = this.kind === 'journey';
    const tag = isJourney ? { ...withoutRules(page.given), theme } : page.given;
    const settings = settingsOf(layOver(tag, given));
    const hasPickedTheme = theme !== settingsOf(page.given).theme;
    const hasOwnHud = settings.given.hud ?? settings.preset;
    return {
      ...settings,
      ...(hasPickedTheme && { theme }),
      // A stage is played for its goal and its par, and not for a best score.
      ...(!hasOwnHud && { hud: parMs ? ['score', 'time'] : ['score'] }),
      ...{ menu, playback, isPending, openStage: key },
    };
  }
}
