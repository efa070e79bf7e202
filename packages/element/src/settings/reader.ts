import type { Mode } from '@snake/core';
import type { ReactiveElement } from 'lit';
import { additionCount } from '../additions/additions.js';
import { modeNamed } from '../modes/registry.js';
import { defaults, presetSettings, type Found, type Settings } from './presets.js';
import { arcadeAttributes, type Attributes } from './properties.js';
import type { PropertyReader } from './property-reader.js';
import { ReplayCache } from './replay-opener.js';

/** Puts the registered modes in place of the names in `mode` and in `rules`. */
function findModes({ mode, rules }: Attributes): Pick<Settings, 'rules' | keyof Found> {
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

/** Turns the element's properties into settings. */
export class SettingsReader {
  readonly #host: ReactiveElement;
  readonly #properties: PropertyReader;
  readonly #replays: ReplayCache;
  #settings: Settings = defaults;
  /** All that the settings were last made from. */
  #sources: unknown[] = [];

  constructor(host: ReactiveElement, properties: PropertyReader) {
    this.#host = host;
    this.#properties = properties;
    this.#replays = new ReplayCache(() => host.requestUpdate());
  }

  /** Gives the same object until something that it depends on changes. */
  read(): Settings {
    const given = this.#properties.read();
    const isLoading = this.#host.ownerDocument.readyState !== 'complete';
    const { playback, error } = this.#replays.open(given.replay, given.rules?.modes) ?? {};
    const sources = [given, additionCount(), isLoading, playback, error];
    if (sources.every((source, i) => source === this.#sources[i])) return this.#settings;
    this.#sources = sources;

    const found = findModes(given);
    const awaitsMode = isLoading && (error?.code === 'mode' || !!found.missingModes?.length);
    if (error && !awaitsMode) this.#properties.refuse('replay', error.message);
    return (this.#settings = {
      ...defaults,
      ...(given.preset && presetSettings[given.preset]),
      // A HUD or a size of the author's replaces the preset's button, or its `fill`.
      ...(given.hud && { control: defaults.control }),
      ...((given.map ?? given.rules?.cols ?? given.rules?.rows) && { gridSize: undefined }),
      // A preset that starts by itself would leave no time to choose from a menu.
      ...(given.menu && { autostart: false }),
      ...given,
      ...found,
      playback,
      isPending: awaitsMode || (!!given.replay && !playback && !error),
    });
  }

  /** Warns of the arcade's attributes, once no script can be on its way with the arcade. */
  refuseArcade(): void {
    if (this.#host.ownerDocument.readyState !== 'complete') return;
    for (const name of arcadeAttributes) {
      if (this.#settings[name])
        this.#properties.refuse(name, 'load snake-arcade.min.js or @snake/element/arcade');
    }
  }
}
