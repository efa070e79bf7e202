import type { GameView } from '@snake/core';
import type { Report } from '../../events/dispatch.js';
import type { MenuSection } from '../../settings/parsers.js';
import type { Settings } from '../../settings/presets.js';
import { settingsOf } from '../../settings/reader.js';
import { createMatch, refuseMissingModes, type Refuse } from '../../settings/rules.js';
import type { Stage } from '../../settings/stage.js';
import { isSameList } from '../../values/sameness.js';
import type { ArcadeHost } from '../../view/arcade-port.js';
import { journeyStages } from '../journey/index.js';
import { builtInModes } from '../looks/index.js';
import { layOver } from './layering.js';
import { readStage, type ReadStage } from './read-stage.js';
import { stageNamed } from './series.js';
import { stagesIn } from './stage-element.js';

const MOST_STAGES = 500;

/** Rivals can be outlasted, `zen` is won by filling the board, and a page's own mode may end the game. */
const hasGoal = ({ options: { targetScore, players, modes = [] } }: GameView) =>
  !!targetScore ||
  players > 1 ||
  modes.some(({ name }) => name === 'zen' || !builtInModes.some(([mode]) => mode.name === name));

/** Reads the stages that a page gives its tag, and warns once of each mistake in them. */
export class PageStages {
  readonly #host: ArcadeHost;
  #sources: unknown[] = [];
  #read?: { readonly stages: readonly ReadStage[]; readonly settings: Settings };
  #warnings = new Set<string>();

  constructor(host: ArcadeHost) {
    this.#host = host;
  }

  /**
   * The stages, and the page's settings with a menu that lists them. The stages decide the rules, so
   * that menu offers no others. Gives the same object until the page changes either.
   */
  read(page: Settings): { readonly stages: readonly ReadStage[]; readonly settings: Settings } {
    const given = page.stages ?? stagesIn(this.#host.element);
    const sources = [page, this.#hasLoaded, ...given];
    if (this.#read && isSameList(sources, this.#sources)) return this.#read;
    this.#sources = sources;

    const earlier = this.#warnings;
    this.#warnings = new Set();
    const stages = this.#readAll(given, page, (attribute, value, text) => {
      if (!earlier.has(text) && !this.#warnings.has(text))
        this.#host.report(attribute, value, text);
      this.#warnings.add(text);
    });
    const menu: MenuSection[] = page.menu?.includes('theme') ? ['journey', 'theme'] : ['journey'];
    return (this.#read = { stages, settings: stages.length ? { ...page, menu } : page });
  }

  /** Until the page has loaded, more stages and modes may come. */
  get #hasLoaded(): boolean {
    return this.#host.element.ownerDocument.readyState === 'complete';
  }

  #readAll(given: readonly unknown[], page: Settings, report: Report): ReadStage[] {
    if (given.length > MOST_STAGES)
      report('stages', given.length, `stages after the first ${MOST_STAGES} are ignored`);
    const keys = new Set<string>();
    const stages = given.slice(0, MOST_STAGES).flatMap((stage, index) => {
      const name =
        `${(Object(stage) as { name?: string | number }).name ?? ''}`.trim().normalize() ||
        undefined;
      const title = name ? `stage "${name}"` : `stage ${index + 1}`;
      const tell: Report = (attribute, value, text) =>
        report(attribute, value, `${title}: ${text}`);
      if (typeof stage !== 'object' || !stage) {
        tell('stages', stage, 'it is left out: expected an object, such as { name, targetScore }');
        return [];
      }
      let key = name ?? `${index + 1}`;
      if (name && keys.has(key))
        tell('name', name, 'another has this name, so moving either will swap their progress');
      while (keys.has(key)) key += '+';
      keys.add(key);
      return { key, name, ...this.#fit(stage, page, tell) };
    });
    const offered = !stages.length && page.menu?.includes('journey') ? journeyStages : stages;
    if (page.stage && this.#hasLoaded && !stageNamed(offered, page.stage))
      report('stage', page.stage, `stage="${page.stage}" is ignored: no stage has that name`);
    return stages;
  }

  /** Tries a stage on its tag, and leaves out those of its attributes that do not fit. */
  #fit(stage: Stage, page: Settings, report: Report): Pick<ReadStage, 'parMs' | 'given'> {
    const { parMs, given, refuse } = readStage(stage, report);
    const fitting = new Map(Object.entries(given));
    const leaveOut: Refuse = (name, why) => {
      refuse(name, why);
      fitting.delete(name);
    };
    const settings = settingsOf(layOver(page.given, given));
    const { game } = createMatch(settings, this.#host.box(), leaveOut);
    const awaitsModes = !!settings.missingModes?.length;
    if (this.#hasLoaded) refuseMissingModes(settings, refuse);
    if (!awaitsModes && !hasGoal(game))
      report(
        'target-score',
        undefined,
        'it has no goal, so it cannot be won: give it a target-score',
      );
    return { parMs, given: Object.fromEntries(fitting) };
  }
}
