/** Below this many device pixels a cell, rounding down would waste much of the box. */
const SMALLEST_SHARP_CELL = 4;

/**
 * Centres the canvas in its parent, and returns the side of a cell in canvas pixels: 0 if the
 * parent has no size. A canvas pixel is a device pixel, unless the cells are so small that the
 * browser has to scale the canvas down.
 */
export function fit(
  canvas: HTMLCanvasElement,
  box: DOMRectReadOnly,
  cols: number,
  rows: number,
): number {
  const room = Math.min(box.width / cols, box.height / rows) * devicePixelRatio;
  const sharp = room >= SMALLEST_SHARP_CELL;
  // Layout rounds lengths to 1/64 px, which must not cost each cell a pixel.
  const size = sharp ? Math.floor(room + 0.1 / cols) : Math.ceil(room);
  const shown = (sharp ? size : room) / devicePixelRatio;
  const margin = (spare: number) => Math.round((spare * devicePixelRatio) / 2) / devicePixelRatio;
  Object.assign(canvas.style, {
    position: 'absolute',
    width: `${shown * cols}px`,
    height: `${shown * rows}px`,
    margin: `${margin(box.height - shown * rows)}px ${margin(box.width - shown * cols)}px`,
    imageRendering: sharp ? 'pixelated' : '',
  });
  return size;
}
