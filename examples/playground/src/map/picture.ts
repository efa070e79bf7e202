import type { Cell } from '@snake/core';
import { html, nothing, svg } from 'lit';
import { colsIn, FLOOR, HEADS, isHead, isPortal, WALL, type Grid } from './grid.js';
import type { Sketch } from './tools.js';

const at = ({ x, y }: Cell) => `translate(${x + 0.5} ${y + 0.5})`;

function piece(sign: string, cell: Cell) {
  if (sign === FLOOR || sign === WALL) return [];
  if (isHead(sign)) {
    return svg`<g class="head" transform="${at(cell)} rotate(${HEADS.indexOf(sign) * 90})">
      <path d="M-.46-.44H.04a.44.44 0 0 1 0 .88H-.46z" />
      <circle cx=".1" cy="-.18" r=".11" /><circle cx=".1" cy=".18" r=".11" />
    </g>`;
  }
  return svg`<g class=${isPortal(sign) ? 'portal' : 'stray'} transform=${at(cell)}>
    <circle r=".46" /><text y=".23">${sign}</text>
  </g>`;
}

function signs(grid: Grid) {
  const walls = grid.flatMap((row, y) =>
    row.flatMap((sign, x) => (sign === WALL ? `M${x + 0.14} ${y + 0.14}h.72v.72h-.72z` : [])),
  );
  return svg`
    <path class="walls" d=${walls.join('')} />
    ${grid.flatMap((row, y) => row.flatMap((sign, x) => piece(sign, { x, y })))}
  `;
}

export const thumbnail = (grid: Grid) =>
  html`<svg class="map thumbnail" viewBox="0 0 ${colsIn(grid)} ${grid.length}" aria-hidden="true">
    ${signs(grid)}
  </svg>`;

/** Draws a sketch at one unit a cell, over what the rules add to it. */
export function picture({ grid, opening }: Sketch, added: Grid, cursor: Cell, marked?: Cell) {
  return html`
    <svg class="map" viewBox="0 0 ${colsIn(grid)} ${grid.length}" aria-hidden="true">
      <pattern id="chequer" width="2" height="2" patternUnits="userSpaceOnUse">
        <path class="chequer" d="M0 0h1v2h1V1H0z" />
      </pattern>
      <rect width="100%" height="100%" fill="url(#chequer)" />
      <g class="added">${signs(added)}</g>
      ${signs(grid)}
      ${opening ? svg`<circle class="opening" r=".38" transform=${at(opening)} />` : nothing}
      ${marked ? svg`<circle class="mark" r=".62" transform=${at(marked)} />` : nothing}
      <rect class="cursor" x=${cursor.x} y=${cursor.y} width="1" height="1" rx=".15" />
    </svg>
  `;
}
