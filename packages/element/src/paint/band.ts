import { trackPoint } from './track.js';

/** The length over which a tail narrows, in cells. */
const TAPER = 2.5;

/** How many of a snake's last segments that reaches into. */
export const TAPERED_SEGMENTS = 3;

/** How far the body is drawn past a cell's edges, so that its shadow meets the next cell's. */
const OVERRUN = 0.2;

/** How far past the middle of a cell a body that stops there begins to round off. */
const STUB = 0.12;

/** The continuous body, as one cell sees it. */
export interface Band {
  /** Where the two ends of the snake are, along this cell's track. */
  readonly head: number;
  readonly tip: number;
  /** Half its width, where it does not taper. */
  readonly full: number;
  readonly turn: number;
  /** Whether it is rounded off inside the cell, towards the tail and towards the head. */
  readonly stopsBehind?: boolean;
  readonly stopsAhead?: boolean;
}

export function halfWidth({ head, tip, full }: Band, along: number): number {
  const narrowing = Math.max(0, 1 - (along - tip) / Math.min(TAPER, head - tip));
  return full * (1 - 0.6 * narrowing * narrowing);
}

/** Goes round the back end, up the left side, round the front end and down the right side. */
export function trace(path: CanvasPath, band: Band, slices: number): void {
  const from = Math.max(band.tip, band.stopsBehind ? 0.5 - STUB : -OVERRUN);
  const to = Math.max(from, Math.min(band.head, band.stopsAhead ? 0.5 + STUB : 1 + OVERRUN));
  for (let side = 1; side >= -1; side -= 2)
    for (let slice = 0; slice < slices; slice++) {
      const along = (side > 0 ? from : to) + (side * (to - from) * slice) / slices;
      const { x, y, angle } = trackPoint(along, band.turn);
      const radius = halfWidth(band, along);
      const outwards = angle - (side * Math.PI) / 2;
      if (slice) path.lineTo(x + radius * Math.cos(outwards), y + radius * Math.sin(outwards));
      else path.arc(x, y, radius, outwards - Math.PI, outwards);
    }
  path.closePath();
}
