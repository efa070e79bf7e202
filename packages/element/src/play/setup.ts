import type { GameOptions } from '@snake/core';
import type { Settings } from '../settings/presets.js';
import type { SettingsReader } from '../settings/reader.js';
import { createMatch, layersOf, type Layer, type Match } from '../settings/rules.js';

/** Makes games from the settings and the board's box, and tells when they ask for other rules. */
export class Setup {
  readonly #reader: SettingsReader;
  readonly #box: () => Element | undefined;
  #fillSize?: GameOptions;
  #rules = '';
  #speed?: number;

  constructor(reader: SettingsReader, box: () => Element | undefined) {
    this.#reader = reader;
    this.#box = box;
  }

  /** Whether the last game was made without the box that `grid-size="fill"` needs. */
  get lacksBox(): boolean {
    return this.#reader.settings.gridSize === 'fill' && !this.#fillSize;
  }

  /** What differs from the last game's rules. The box counts only if `remeasure` is set. */
  change(remeasure: boolean): 'rules' | 'speed' | undefined {
    if (this.#describe(this.#layers(remeasure)) !== this.#rules) return 'rules';
    return this.#reader.settings.speed === this.#speed ? undefined : 'speed';
  }

  create(): Match {
    const reader = this.#reader;
    const layers = this.#layers(true);
    this.#rules = this.#describe(layers);
    this.#speed = reader.settings.speed;
    return createMatch(layers, reader.settings.opponents, (source, why) =>
      reader.refuse(source, why),
    );
  }

  #describe(layers: Layer[]): string {
    const rules = layers.filter(([source]) => source !== 'speed');
    return JSON.stringify([rules, this.#reader.settings.opponents]);
  }

  #layers(remeasure: boolean): Layer[] {
    const { settings } = this.#reader;
    if (remeasure && settings.gridSize === 'fill') this.#fillSize = cellsIn(this.#box(), settings);
    return layersOf(settings, this.#fillSize);
  }
}

function cellsIn(box: Element | undefined, { cellSize }: Settings): GameOptions | undefined {
  const cells = (pixels: number) => Math.max(2, Math.min(Math.floor(pixels / cellSize), 1024));
  return box?.clientWidth
    ? { cols: cells(box.clientWidth), rows: cells(box.clientHeight) }
    : undefined;
}
