/** Below this many device pixels a cell, rounding down would waste much of the box. */
const SMALLEST_SHARP_CELL = 4;

/** Safari on iOS leaves a canvas of over 4096 by 4096 pixels blank. */
const MOST_PIXELS = 16e6;
/** Graphics cards take no longer side. */
const LONGEST_SIDE = 16_384;

/** The box that the canvas has to fit in. */
export interface Room {
  /** Its size in CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** Canvas pixels to one of those. */
  readonly density: number;
  /** Whether the page shows it smaller than its size. */
  readonly isShrunk: boolean;
}

/**
 * Centres the canvas in its room, and returns the side of a cell in canvas pixels: 0 if the room
 * has no size. A canvas pixel is a device pixel, unless the cells are so small, or the board so
 * large, that the browser has to scale the canvas.
 */
export function fit(canvas: HTMLCanvasElement, room: Room, cols: number, rows: number): number {
  const { width, height, density } = room;
  const space = Math.min(width / cols, height / rows) * density;
  const largest = Math.min(
    Math.sqrt(MOST_PIXELS / cols / rows),
    LONGEST_SIDE / Math.max(cols, rows),
  );
  const isSharp = space >= SMALLEST_SHARP_CELL && space < largest;
  // Layout rounds lengths to 1/64 px, which must not cost each cell a pixel.
  const wanted = isSharp ? Math.floor(space + 0.1 / cols) : Math.ceil(space);
  const size = Math.min(wanted, Math.floor(largest));
  const shown = (isSharp ? size : space) / density;
  const margin = (spare: number) => Math.round((spare * density) / 2) / density;
  Object.assign(canvas.style, {
    width: `${shown * cols}px`,
    height: `${shown * rows}px`,
    margin: `${margin(height - shown * rows)}px ${margin(width - shown * cols)}px`,
    imageRendering: isSharp && !room.isShrunk ? 'pixelated' : '',
  });
  return size;
}
