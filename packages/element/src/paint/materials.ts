import type { GameView } from '@snake/core';
import type { Palette } from '../theme/palette.js';
import { themes, type Theme } from '../theme/themes.js';
import { fit, type Room } from './fit.js';
import { foodLooksOf, type FoodLook } from './food-looks.js';
import { Pen, SMALLEST_SHAPED_CELL } from './pen.js';
import type { Subject } from './scene.js';
import { tileKindsOf, wipeAll, type TileKind } from './terrain.js';

/** What a board is drawn with. They outlast a jump, since they depend only on the board and its look. */
export interface Materials {
  /** For the tiles, food and snakes. */
  readonly pen: Pen;
  /** For the looks that `draw` beneath those or above them, each on a canvas of its own. */
  readonly under?: Pen;
  readonly over?: Pen;
  readonly foodLooks: ReadonlyMap<string, FoodLook>;
  readonly tileKinds: ReadonlyMap<string | undefined, TileKind>;
}

/** All of a game that its materials depend on. */
export const boardOf = ({ cols, rows, options }: GameView) =>
  JSON.stringify([cols, rows, options.foodKinds, options.modes]);

/** Sizes the canvas for a game, and lays on it the canvases that its looks need. With no room, there are none. */
export function createMaterials(
  canvas: HTMLCanvasElement,
  room: Room,
  palette: Palette,
  { game, appearance, artwork }: Subject,
): Materials | undefined {
  const { cols, rows } = game;
  const colors = palette.read();
  const isOnImage = palette.hasImage;
  const box = canvas.parentElement as Element;
  for (const layer of box.querySelectorAll('canvas~canvas')) layer.remove();
  const size = fit(canvas, room, cols, rows);
  if (!size || !canvas.getContext('2d')) return undefined;
  canvas.width = size * cols;
  canvas.height = size * rows;
  // Only colours differ between light and dark, and CSS has chosen those.
  const named = themes[appearance.theme === 'auto' ? 'light' : appearance.theme];
  const theme: Theme =
    size < SMALLEST_SHAPED_CELL ? { ...named, piece: 'block', plain: true } : named;
  const gap = Math.min(Math.round((theme.gap ?? 0) * room.density), size >> 3);
  const style = { size, blockSide: 100 - (100 * gap) / size, colors, theme, isOnImage };
  const addCanvas = () => box.appendChild(canvas.cloneNode() as HTMLCanvasElement);
  const addLayer = () => new Pen(addCanvas(), style, true);
  const layerFor = (side: 'under' | 'over') =>
    artwork.looks.some((look) => look[side]) ? addLayer() : undefined;

  // An image is the first canvas's background, which is scaled smoothly, so the board takes another.
  const board = new Pen(isOnImage ? addCanvas() : canvas, style);
  // What a look draws `under` lies between the bare board and all that is on it.
  const under = layerFor('under');
  const pen = under ? addLayer() : board;
  const over = layerFor('over');
  if (under) wipeAll(board, game);
  if (isOnImage) canvas.style.imageRendering = '';
  return {
    under,
    pen,
    over,
    foodLooks: foodLooksOf(game),
    tileKinds: tileKindsOf(game),
  };
}
