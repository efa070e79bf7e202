import { additionCount } from '../../additions/additions.js';
import type { Report } from '../../events/dispatch.js';
import type { MenuSection } from '../../settings/parsers.js';
import type { Settings } from '../../settings/presets.js';
import type { ArcadeHost } from '../../view/arcade-port.js';
import { journeyStages } from '../journey/index.js';
import { memo } from '../memo.js';
import { fitStage, type Fit } from './fit-stage.js';
import { ruleNames, type ReadStage } from './read-stage.js';
import { stageNamed } from './series.js';
import { stagesIn } from './stage-element.js';

const MOST_STAGES = 500;

/** A page's stages, and its settings with a menu that lists them. They decide the rules, so it offers no others. */
interface Staged {
  readonly stages: readonly ReadStage[];
  readonly page: Settings;
}

/** Reads the stages that a page gives its tag, and warns once of each mistake in them. */
export class PageStages {
  readonly #host: ArcadeHost;
  readonly #staged = memo<Staged>();
  readonly #fits = memo<WeakMap<object, Fit>>();
  #warnings = new Set<string>();

  constructor(host: ArcadeHost) {
    this.#host = host;
  }

  /** Gives the same object until the page changes its settings or its stages. */
  read(page: Settings): Staged {
    const { element } = this.#host;
    const given = page.stages ?? stagesIn(element);
    // Until then, more stages and modes may come.
    const hasLoaded = element.ownerDocument.readyState === 'complete';
    return this.#staged([page, hasLoaded, ...given], () => {
      const stages = this.#readAll(given, page, hasLoaded);
      const menu: MenuSection[] = page.menu?.includes('theme') ? ['journey', 'theme'] : ['journey'];
      return { stages, page: stages.length ? { ...page, menu } : page };
    });
  }

  #readAll(given: readonly unknown[], page: Settings, hasLoaded: boolean): ReadStage[] {
    const report = this.#reportNews();
    // A stage is tried once under the tag's rules. A child that changes is a new object, but an item of `stages` may not be.
    const rules = ruleNames.map((name) => page.given[name]);
    const fits = this.#fits(
      [...rules, additionCount(), hasLoaded, page.stages],
      () => new WeakMap(),
    );
    if (given.length > MOST_STAGES)
      report('stages', given.length, `stages after the first ${MOST_STAGES} are ignored`);
    const keys = new Set<string>();
    const stages = given.slice(0, MOST_STAGES).flatMap((stage, index) => {
      const name =
        `${(Object(stage) as { name?: string | number }).name ?? ''}`.trim().normalize() ||
        undefined;
      const tell: Report = (attribute, value, text) =>
        report(attribute, value, `stage ${name ? `"${name}"` : index + 1}: ${text}`);
      if (typeof stage !== 'object' || !stage) {
        tell('stages', stage, 'it is left out: expected an object, such as { name, targetScore }');
        return [];
      }
      let key = name ?? `${index + 1}`;
      if (name && keys.has(key))
        tell('name', name, 'another has this name, so moving either will swap their progress');
      while (keys.has(key)) key += '+';
      keys.add(key);
      const fit = fits.get(stage) ?? fitStage(stage, page.given, hasLoaded, this.#host.box());
      fits.set(stage, fit);
      for (const mistake of fit.mistakes) tell(...mistake);
      return { key, name, ...fit };
    });
    const offered = !stages.length && page.menu?.includes('journey') ? journeyStages : stages;
    if (page.stage && hasLoaded && !stageNamed(offered, page.stage))
      report('stage', page.stage, `stage="${page.stage}" is ignored: no stage has that name`);
    return stages;
  }

  /** A way to report mistakes that passes over those of the last reading. */
  #reportNews(): Report {
    const earlier = this.#warnings;
    const warnings = (this.#warnings = new Set<string>());
    return (attribute, value, text) => {
      if (!earlier.has(text) && !warnings.has(text)) this.#host.report(attribute, value, text);
      warnings.add(text);
    };
  }
}
