import type { ResolvedOptions } from '@snake/core';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { radios } from '../panels/chips.js';
import { errorOf, field } from '../panels/field.js';
import { Panel } from '../panels/view.js';
import { store } from '../setup/store.js';
import { takeTyping, typed } from '../setup/typing.js';
import { stepped, type Step } from '../setup/work.js';
import './board.js';
import { flawIn, type Flaw } from './flaw.js';
import {
  colsIn,
  FLOOR,
  fromText,
  headFacing,
  MAX_SIDE,
  put,
  resize,
  rowsOf,
  toText,
  type Grid,
} from './grid.js';
import { otherMaps } from './other-maps.js';
import { samples } from './samples.js';
import { startOf, type Start } from './start.js';
import { tools, type ToolName } from './tools.js';

const setMap = (map: string | undefined) => store.set({ map });

const toolChoices = (Object.keys(tools) as ToolName[]).map((name) => [name, name] as const);

/** The game's empty board. Its first head is drawn in, so that no wall lands on it unseen. */
function blank({ cols, rows, start: [head] }: ResolvedOptions): Grid | undefined {
  if (!head || Math.max(cols, rows) > MAX_SIDE) return undefined;
  return put(resize([], cols, rows), head, headFacing(head.direction));
}

function step(way: Step): void {
  const { work } = store.state.scene;
  if (work.maps[way].length) store.open({ work: stepped(work, way) });
}

/** Ctrl+Z and its kin. A text field has its own. */
function onShortcut(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const isText = (event.target as Element).matches('textarea, [type=text], [type=number]');
  if (!(ctrlKey || metaKey) || altKey || isText) return;
  // A layout with no Latin letters has its shortcuts where the US one does.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : event.code.replace('Key', '');
  if (letter !== 'Z' && !(letter === 'Y' && ctrlKey)) return;
  event.preventDefault();
  step(letter === 'Z' && !shiftKey ? 'undo' : 'redo');
}

const stepButton = (way: Step, label: string) => html`
  <button
    class="chip"
    aria-disabled=${!store.state.scene.work.maps[way].length}
    @click=${() => step(way)}
  >
    ${label}
  </button>
`;

/** A stroke goes on top of what was just typed. */
const beforeStroke = { handleEvent: () => takeTyping(), capture: true };

/** Edits the `map` attribute, as a picture or as text. */
class MapEditor extends Panel {
  #tool: ToolName = 'wall';
  /** The picture, and what it was made from. It stays the same object, so a stroke outlasts a render. */
  #grid?: Grid;
  #source?: string | ResolvedOptions;
  #start?: Start;
  #options?: ResolvedOptions;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', onShortcut);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', onShortcut);
  }

  override willUpdate(): void {
    const { scene, options } = store.state;
    const source = scene.work.setup.map || options;
    if (!source || (source === this.#source && options === this.#options)) return;
    if (source !== this.#source)
      this.#grid = typeof source === 'string' ? fromText(source) : blank(source);
    this.#source = source;
    this.#options = options;
    this.#start = this.#grid && options && startOf(this.#grid, options);
  }

  override render() {
    const { scene, errors } = store.state;
    const grid = this.#grid;
    if (!this.#source) return nothing;
    const refusal = errors.map ?? errors.length;
    const flaw = refusal
      ? grid && flawIn(grid, scene.work.setup.map ?? '', refusal)
      : this.#start?.flaw;
    return html`
      <div class="card">
        <div class="fields">
          <div class="row spread">
            <div class="row" role="radiogroup" aria-label="Tool">
              ${radios('tool', toolChoices, this.#tool, (tool) => this.#pick(tool))}
            </div>
            <div class="row">${stepButton('undo', 'Undo')} ${stepButton('redo', 'Redo')}</div>
          </div>
          ${this.#drawing(grid, flaw)} ${errorOf('map', flaw?.advice)}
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
          ${guard([store.state.otherMaps, this.#source], otherMaps)}
        </div>
        <details>
          <summary><b>As text</b></summary>
          <div class="fields">${field('map')}</div>
        </details>
      </div>
    `;
  }

  #drawing(grid: Grid | undefined, flaw: Flaw | undefined) {
    if (!grid)
      return html`<p class="hint">A board over ${MAX_SIDE} cells a side is edited as text.</p>`;
    const [cols, rows] = [colsIn(grid), grid.length];
    const added = this.#start?.added;
    const hasAdded = added?.some((row) => row.some((sign) => sign !== FLOOR));
    return html`
      <map-board
        .grid=${grid}
        .tool=${this.#tool}
        .added=${added}
        .marked=${flaw?.cell}
        @pointerdown=${beforeStroke}
        @draw=${({ detail }: CustomEvent<Grid>) => setMap(toText(detail))}
      ></map-board>
      ${hasAdded ? html`<p class="hint">Faint walls and heads are not in your map: the game puts them there.</p>` : nothing}
      <div class="row">
        ${guard([grid], () => [
          this.#side('Columns', cols, (size) => resize(grid, size, rows)),
          this.#side('Rows', rows, (size) => resize(grid, cols, size)),
        ])}
      </div>
    `;
  }

  #side(label: string, size: number, resized: (size: number) => Grid) {
    const onChange = (event: Event) => {
      const input = event.target as HTMLInputElement;
      if (input.reportValidity()) typed(event, { map: toText(resized(input.valueAsNumber)) });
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
}

customElements.define('map-editor', MapEditor);
