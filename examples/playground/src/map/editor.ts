import { directions, type ResolvedOptions } from '@snake/core';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { radios } from '../panels/chips.js';
import { errorOf, field } from '../panels/field.js';
import { Panel } from '../panels/view.js';
import { store } from '../setup/store.js';
import './board.js';
import { colsIn, fromText, put, resize, rowsOf, toText, type Grid } from './grid.js';
import { samples } from './samples.js';
import { tools, type ToolName } from './tools.js';

/** On a larger board a cell is too small to hit. */
const MAX_SIDE = 100;

const setMap = (map: string | undefined) => store.set({ map });

const toolChoices = (Object.keys(tools) as ToolName[]).map((name) => [name, name] as const);

/** The game's empty board. Its first head is drawn in, so that no wall lands on it unseen. */
function blank({ cols, rows, start: [head] }: ResolvedOptions): Grid | undefined {
  if (!head || Math.max(cols, rows) > MAX_SIDE) return undefined;
  return put(resize([], cols, rows), head, '^>v<'.charAt(directions.indexOf(head.direction)));
}

/** Edits the `map` attribute, as a picture or as text. */
class MapEditor extends Panel {
  #tool: ToolName = 'wall';
  #map?: string;
  readonly #earlier: (string | undefined)[] = [];

  /** Whatever changed the map, a stroke, typing or Reset, can be undone. */
  override willUpdate(): void {
    const { map } = store.state.setup;
    if (map !== this.#map) this.#earlier.push(this.#map);
    this.#map = map;
  }

  override render() {
    const { setup, options } = store.state;
    const { map } = setup;
    if (!options) return nothing;
    return html`
      <div class="card">
        <div class="fields">
          ${guard([map ?? options, this.#tool, this.#earlier.length], () =>
            this.#drawing(map ? fromText(map, MAX_SIDE) : blank(options)),
          )}
          ${errorOf('map')}
          <div class="row" role="group" aria-labelledby="map-samples">
            <span class="hint" id="map-samples">Start from</span>
            ${Object.entries(samples).map(
              ([name, text]) => html`
                <button class="chip" @click=${() => setMap(rowsOf(text).join('\n'))}>
                  ${name}
                </button>
              `,
            )}
            <button class="chip" @click=${() => setMap(undefined)}>Empty</button>
          </div>
        </div>
        <details>
          <summary><b>As text</b></summary>
          <div class="fields">${field('map')}</div>
        </details>
      </div>
    `;
  }

  #drawing(grid: Grid | undefined) {
    if (!grid)
      return html`<p class="hint">A board over ${MAX_SIDE} cells a side is edited as text.</p>`;
    const [cols, rows] = [colsIn(grid), grid.length];
    return html`
      <div class="row spread">
        <div class="row" role="radiogroup" aria-label="Tool">
          ${radios('tool', toolChoices, this.#tool, (tool) => this.#pick(tool))}
        </div>
        <button class="chip" aria-disabled=${!this.#earlier.length} @click=${this.#undo}>
          Undo
        </button>
      </div>
      <map-board
        .grid=${grid}
        .tool=${this.#tool}
        @draw=${({ detail }: CustomEvent<Grid>) => setMap(toText(detail))}
      ></map-board>
      <div class="row">
        ${this.#side('Columns', cols, (size) => resize(grid, size, rows))}
        ${this.#side('Rows', rows, (size) => resize(grid, cols, size))}
      </div>
    `;
  }

  #side(label: string, size: number, resized: (size: number) => Grid) {
    const onChange = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      if (input.reportValidity()) setMap(toText(resized(input.valueAsNumber)));
    };
    return html`
      <label class="row side">
        <span class="hint">${label}</span>
        <input
          type="number"
          required
          min="2"
          max=${MAX_SIDE}
          .value=${live(String(size))}
          @change=${onChange}
        />
      </label>
    `;
  }

  #pick(tool: ToolName): void {
    this.#tool = tool;
    this.requestUpdate();
  }

  #undo(): void {
    if (!this.#earlier.length) return;
    this.#map = this.#earlier.pop();
    setMap(this.#map);
  }
}

customElements.define('map-editor', MapEditor);
