import type { Cell } from '@snake/core';
import { html } from 'lit';
import { View } from '../panels/view.js';
import { colsIn, FLOOR, isPortal, lineBetween, signAt, type Grid } from './grid.js';
import { picture } from './picture.js';
import { paint, tools, type Sketch, type ToolName } from './tools.js';

const arrows: Partial<Record<string, Cell>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

const signNames: Partial<Record<string, string>> = {
  '#': 'wall',
  '.': 'floor',
  '^': 'head facing up',
  '>': 'head facing right',
  v: 'head facing down',
  '<': 'head facing left',
};

const clamp = (value: number, size: number) => Math.max(0, Math.min(Math.floor(value), size - 1));

/** The surface to draw on, by pointer or keys. It fires `draw` with the grid after each stroke. */
export class MapBoard extends View {
  static override properties = {
    grid: { attribute: false },
    tool: { attribute: false },
    added: { attribute: false },
    marked: { attribute: false },
  };
  declare grid: Grid;
  declare tool: ToolName;
  /** What the rules add to the grid. */
  declare added?: Grid;
  /** A cell at which something is wrong. */
  declare marked?: Cell;

  #sketch: Sketch = { grid: [] };
  #cursor: Cell = { x: 0, y: 0 };
  /** The sign on which the stroke under way began. */
  #first?: string;

  override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has('grid') || changed.has('tool')) this.#sketch = { grid: this.grid };
    this.#cursor = this.#onBoard(this.#cursor.x, this.#cursor.y);
  }

  override render() {
    const { grid, note } = this.#sketch;
    const { x, y } = this.#cursor;
    const own = signAt(grid, this.#cursor);
    const sign = own === FLOOR ? signAt(this.added ?? [], this.#cursor) : own;
    const holds = signNames[sign] ?? (isPortal(sign) ? `portal ${sign}` : sign);
    return html`
      <div
        class="map-board"
        role="application"
        aria-label="Map"
        aria-describedby="map-keys"
        tabindex="0"
        .style=${`--ratio: ${colsIn(grid) / grid.length}`}
        @pointerdown=${this.#onPointerDown}
        @pointermove=${this.#onPointerMove}
        @lostpointercapture=${this.#finish}
        @keydown=${this.#onKeyDown}
        @keyup=${this.#onKeyUp}
        @blur=${this.#finish}
      >
        ${picture(this.#sketch, this.added ?? [], this.#cursor, this.marked)}
      </div>
      <p class="hint" role="status">${note ?? tools[this.tool].hint}</p>
      <p class="hint keys-only" id="map-keys">
        Arrows move and <kbd>Space</kbd> draws. Hold it for a line.
      </p>
      <p class="unseen" aria-live="polite">Column ${x + 1}, row ${y + 1}: ${holds}</p>
    `;
  }

  #onBoard(x: number, y: number): Cell {
    return { x: clamp(x, colsIn(this.grid)), y: clamp(y, this.grid.length) };
  }

  #cellUnder({ currentTarget, clientX, clientY }: PointerEvent): Cell {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    return this.#onBoard(
      ((clientX - left) / width) * colsIn(this.grid),
      ((clientY - top) / height) * this.grid.length,
    );
  }

  #onPointerDown(event: PointerEvent): void {
    if (event.button || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#begin(this.#cellUnder(event));
  }

  #onPointerMove(event: PointerEvent): void {
    if (event.isPrimary && this.#first) this.#moveTo(this.#cellUnder(event));
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const arrow = arrows[event.key];
    if (arrow) this.#moveTo(this.#onBoard(this.#cursor.x + arrow.x, this.#cursor.y + arrow.y));
    else if (!isPen(event)) return;
    else if (!event.repeat) this.#begin(this.#cursor);
    event.preventDefault();
  }

  #onKeyUp(event: KeyboardEvent): void {
    if (isPen(event)) this.#finish();
  }

  #begin(cell: Cell): void {
    this.#cursor = cell;
    this.#first = signAt(this.#sketch.grid, cell);
    this.#sketch = tools[this.tool].press?.(this.#sketch, cell) ?? this.#sketch;
    this.#moveTo(cell);
  }

  #moveTo(cell: Cell): void {
    if (this.#first && tools[this.tool].paint) {
      this.#sketch = paint(this.#sketch, this.tool, this.#first, lineBetween(this.#cursor, cell));
    }
    this.#cursor = cell;
    this.requestUpdate();
  }

  #finish(): void {
    const { grid } = this.#sketch;
    const drew = this.#first && grid !== this.grid;
    this.#first = undefined;
    if (drew) this.dispatchEvent(new CustomEvent('draw', { detail: grid }));
  }
}

const isPen = ({ key }: KeyboardEvent) => key === ' ' || key === 'Enter';

customElements.define('map-board', MapBoard);
