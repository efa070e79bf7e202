import type { GameView } from '@snake/core';
import type { Palette } from '../theme/palette.js';
import { themes, type Theme } from '../theme/themes.js';
import type { Appearance } from './appearance.js';
import { fit, type Room } from './fit.js';
import { foodLooksOf, type FoodLook } from './food-looks.js';
import { Pen, SMALLEST_SHAPED_CELL } from './pen.js';
import type { Artwork } from './sprites.js';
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
  game: GameView,
  themeName: Appearance['theme'],
  palette: Palette,
  { looks }: Artwork,
): Materials | undefined {
  const colors = palette.read();
  const isOnImage = palette.hasImage;
  const box = canvas.parentElement as Element;
  for (const layer of box.querySelectorAll('canvas~canvas')) layer.remove();
  const size = fit(canvas, room, game.cols, game.rows);
  if (!size || !canvas.getContext('2d')) return undefined;
  canvas.width = size * game.cols;
  canvas.height = size * game.rows;
  // Only colours differ between light and dark, and CSS has chosen those.
  const named = themes[themeName === 'auto' ? 'light' : themeName];
  const theme: Theme =
    size < SMALLEST_SHAPED_CELL ? { ...named, piece: 'block', plain: true } : named;
  const board = new Pen(canvas, { size, density: room.density, colors, theme, isOnImage });
  const addLayer = () =>
    new Pen(box.appendChild(canvas.cloneNode() as HTMLCanvasElement), board, true);
  const layerFor = (side: 'under' | 'over') =>
    looks.some((look) => look[side]) ? addLayer() : undefined;

  // What a look draws `under` lies between the bare board and all that is on it.
  const under = layerFor('under');
  const pen = under || isOnImage ? addLayer() : board;
  const over = layerFor('over');
  if (pen !== board) wipeAll(board, game);
  // The image is this canvas's background, which must be scaled smoothly.
  if (isOnImage) canvas.style.imageRendering = '';
  return {
    under,
    pen,
    over,
    foodLooks: foodLooksOf(game),
    tileKinds: tileKindsOf(game),
  };
}
