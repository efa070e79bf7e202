import type { Mode } from '@snake/core';
import type { ReactiveElement } from 'lit';
import { additionCount } from '../additions/additions.js';
import { LOADER, loaderPort } from '../additions/loader-port.js';
import type { Report } from '../events/dispatch.js';
import { modeNamed } from '../modes/registry.js';
import { isSameList } from '../values/sameness.js';
import { defaults, presetSettings, type Settings } from './presets.js';
import { arcadeAttributes, type Attributes } from './properties.js';
import type { PropertyReader } from './property-reader.js';
import { ReplayCache } from './replay-opener.js';

/** Puts the registered modes in place of the names in `mode` and in `rules`. */
function findModes({ mode, rules }: Attributes): Partial<Settings> {
  const listed: unknown = mode ?? rules?.modes;
  if (!Array.isArray(listed)) return {};
  const missingModes = listed.filter(
    (each): each is string => typeof each === 'string' && !modeNamed(each),
  );
  const found = listed.flatMap((each: string | Mode) =>
    typeof each === 'string' ? (modeNamed(each) ?? []) : [each],
  );
  const modes = [...new Set(found)];
  return { missingModes, ...(mode ? { modes } : { rules: { ...rules, modes } }) };
}

/** The defaults, under the preset's choices, under some attributes. */
export const settingsOf = (given: Attributes): Settings => ({
  ...defaults,
  ...(given.preset && presetSettings[given.preset]),
  // A HUD or a size of the author's replaces the preset's button, or its `fill`.
  ...(given.hud && { control: defaults.control }),
  ...((given.map ?? given.rules?.cols ?? given.rules?.rows) && { gridSize: undefined }),
  // A preset that starts by itself would leave no time to choose from a menu.
  ...(given.menu && { autostart: false }),
  ...given,
  ...findModes(given),
  given,
});

/** Turns the element's properties into settings. */
export class SettingsReader {
  readonly #host: ReactiveElement;
  readonly #properties: PropertyReader;
  readonly #replays: ReplayCache;
  #settings: Settings = defaults;
  /** All that the settings were last made from. */
  #sources: unknown[] = [];
  #hasRefusedStageTags = false;

  constructor(host: ReactiveElement, properties: PropertyReader) {
    this.#host = host;
    this.#properties = properties;
    this.#replays = new ReplayCache(() => host.requestUpdate());
  }

  /** Gives the same object until something that it depends on changes. */
  read(): Settings {
    const given = this.#properties.read();
    const { playback, error } = this.#replays.open(given.replay, given.rules?.modes) ?? {};
    const lacksMode = error?.code === 'mode' || !!findModes(given).missingModes?.length;
    const awaitsMode = lacksMode && this.#awaitsScript();
    const sources = [given, additionCount(), awaitsMode, playback, error];
    if (isSameList(sources, this.#sources)) return this.#settings;
    this.#sources = sources;

    if (error && !awaitsMode) this.#properties.refuse('replay', error.message);
    const isPending = awaitsMode || (!!given.replay && !playback && !error);
    return (this.#settings = { ...settingsOf(given), playback, isPending });
  }

  /** Whether a script with the arcade or a mode may still come: with the page, or from its loader, which this asks. */
  #awaitsScript(): boolean {
    const host = this.#host;
    return host.ownerDocument.readyState !== 'complete' || !!loaderPort[LOADER]?.(host);
  }

  get #hasStageTags(): boolean {
    return !!this.#host.querySelector('snake-stage');
  }

  /** Whether the arcade has anything to do here. */
  get wantsArcade(): boolean {
    const settings = this.#settings;
    return (
      !!settings.modes?.length ||
      arcadeAttributes.some((name) => settings[name]) ||
      this.#hasStageTags
    );
  }

  /** Warns of what needs the arcade, once no script can be on its way with that. */
  refuseArcade(report: Report): void {
    if (this.#awaitsScript()) return;
    const advice = 'load snake-arcade.min.js or @snake/element/arcade';
    for (const name of arcadeAttributes) {
      if (this.#settings[name]) this.#properties.refuse(name, advice);
    }
    if (this.#hasRefusedStageTags || !this.#hasStageTags) return;
    this.#hasRefusedStageTags = true;
    report('stages', '<snake-stage>', `<snake-stage> is ignored: ${advice}`);
  }
}
