import type { Cell, Direction } from '@snake/core';
import type { Brush, Picture, SpriteView } from '../modes/drawing.js';
import type { ColorName, Colors } from '../theme/colors.js';
import type { Theme } from '../theme/themes.js';
import { CellCache } from './cell-cache.js';
import { square } from './pictures.js';
import type { ReadySprite } from './sprites.js';

/** Each direction as a step in x and y. */
export const steps: Record<Direction, { dx: number; dy: number }> = {
  up: { dx: 0, dy: -1 },
  right: { dx: 1, dy: 0 },
  down: { dx: 0, dy: 1 },
  left: { dx: -1, dy: 0 },
};

/** On cells of fewer pixels than this, shapes fade to smudges, so plain squares stand in. */
export const SMALLEST_SHAPED_CELL = 5;

/** On cells of more pixels than this, cached pictures would take too much memory. */
const LARGEST_CACHED_CELL = 128;

/** Where and when a sprite is drawn. */
export type Place = Omit<SpriteView, keyof Brush>;

const anywhere: Place = { cell: { x: 0, y: 0 }, progress: 1 };

/** A look may make new path data for every frame, so only this many paths are kept. */
const MOST_PATHS = 500;
const paths = new Map<string, Path2D>();

function pathOf(data: string): Path2D {
  let path = paths.get(data);
  if (paths.size > MOST_PATHS) paths.clear();
  if (!path) paths.set(data, (path = new Path2D(data)));
  return path;
}

/** What all the pens of one board share. */
interface Style {
  /** The side of a cell, in canvas pixels. */
  readonly size: number;
  /** Canvas pixels to a CSS pixel. */
  readonly density: number;
  readonly colors: Colors;
  readonly theme: Theme;
  /** Whether the board has an image, against which a theme's colours may not stand out. */
  readonly isOnImage: boolean;
}

/** Draws on the board in a theme's colours. A cell runs from -50 to 50 on each axis. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly size: number;
  readonly density: number;
  readonly colors: Colors;
  readonly theme: Theme;
  readonly isOnImage: boolean;
  /** Whether it draws on a canvas above the one that has the board. */
  readonly isLayer: boolean;
  /** Whether painting the board over a cell would fail to erase it. */
  readonly isSeeThrough: boolean;
  readonly cache: CellCache;

  constructor(canvas: HTMLCanvasElement, style: Style, isLayer = false) {
    const { size, density, colors, theme, isOnImage } = style;
    const context = (this.context = canvas.getContext('2d') as CanvasRenderingContext2D);
    this.cache = new CellCache(context, size);
    this.size = size;
    this.density = density;
    this.colors = colors;
    this.theme = theme;
    this.isOnImage = isOnImage;
    this.isLayer = isLayer;
    this.isSeeThrough = isLayer || /rgba|\//.test(colors.board);
    context.lineCap = context.lineJoin = 'round';
    context.textAlign = 'center';
    context.shadowColor = colors.shadow;
  }

  /** Puts the origin at the centre of a cell, whole or not. */
  moveTo({ x, y }: Cell): void {
    const { size } = this;
    const unit = size / 100;
    this.context.setTransform(unit, 0, 0, unit, (x + 0.5) * size, (y + 0.5) * size);
  }

  /** Turns the x axis to a direction. */
  face(direction: Direction): void {
    const { dx, dy } = steps[direction];
    this.context.transform(dx, dy, -dy, dx, 0, 0);
  }

  scale(factor: number): void {
    this.context.scale(factor, factor);
  }

  /** Runs `draw` at a cell, and keeps what it draws inside that cell. */
  within(cell: Cell, draw: (pen: Pen) => void): void {
    this.cache.flush();
    this.at(cell, cell, draw);
  }

  /** Runs `draw` at a point, and keeps what it draws inside a cell if there is one. */
  at(point: Cell, inside: Cell | undefined, draw: (pen: Pen) => void): void {
    const { context } = this;
    context.save();
    this.moveTo(inside ?? point);
    if (inside) context.clip(pathOf(square));
    if (inside && inside !== point) this.moveTo(point);
    draw(this);
    context.restore();
  }

  /** As `within`, but copies what was drawn before under the same key, if there is a key. */
  cached(cell: Cell, key: number | string | undefined, draw: (pen: Pen) => void): void {
    if (key === undefined || this.size > LARGEST_CACHED_CELL) this.within(cell, draw);
    else this.cache.copy(cell, key, (blank) => new Pen(blank, this).within({ x: 0, y: 0 }, draw));
  }

  /** Makes what is drawn next cast the theme's shadow or halo. Without a colour, it stops that. */
  cast(color?: ColorName): void {
    const { context, size, colors } = this;
    if (this.theme.glow) {
      context.shadowBlur = color ? size / 6 : 0;
      if (color) context.shadowColor = colors[color];
    } else {
      context.shadowOffsetY = color ? Math.round(size / 12) : 0;
    }
  }

  /** Fills SVG path data or, given a line width, strokes it. With no data, it takes the current path. */
  ink(color: ColorName, data?: string, lineWidth?: number): void {
    const { context } = this;
    const path = data === undefined ? data : pathOf(data);
    if (lineWidth) {
      context.strokeStyle = this.colors[color];
      context.lineWidth = lineWidth;
      if (path) context.stroke(path);
      else context.stroke();
    } else {
      context.fillStyle = this.colors[color];
      if (path) context.fill(path);
      else context.fill();
    }
  }

  disc(color: ColorName, x: number, y: number, radius: number): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 7);
    this.ink(color);
  }

  /** On a board image, lays a patch of the board's colour, and shrinks what follows to leave a rim of it. */
  plate(shape: string): void {
    if (!this.isOnImage) return;
    this.ink('board', shape);
    this.scale(0.84);
  }

  /** Fills a cell, less a gap in CSS pixels. */
  block(color: ColorName, gap = this.theme.gap ?? 0): void {
    this.plate(square);
    const { context, size } = this;
    const side = 100 - (100 * Math.min(Math.round(gap * this.density), size >> 3)) / size;
    context.fillStyle = this.colors[color];
    context.fillRect(-50, -50, side, side);
  }

  text(color: ColorName, text: string | number, height: number): void {
    const { context } = this;
    context.fillStyle = this.colors[color];
    context.font = `bold ${height}px sans-serif`;
    context.fillText(String(text), 0, height * 0.36);
  }

  picture(picture: Picture): void {
    this.cast(picture[0][0]);
    for (const mark of picture) {
      this.ink(...mark);
      this.cast();
    }
  }

  /** Lets a function of the page's or of a look draw here, and undoes what it sets on the context. */
  lend<View>(
    draw: (context: CanvasRenderingContext2D, view: View & Brush) => void,
    view: View,
  ): void {
    const { context, colors } = this;
    context.save();
    draw(context, { ...view, colors, ink: (picture) => this.picture(picture) });
    context.restore();
  }

  sprite(sprite: ReadySprite, place = anywhere): void {
    if (typeof sprite === 'function') {
      this.lend(sprite, place);
    } else if (typeof sprite === 'string') {
      this.text('body', sprite, 80);
    } else {
      const { width, height } = sprite;
      this.scale(100 / Math.max(width, height));
      this.context.drawImage(sprite, -width / 2, -height / 2, width, height);
    }
  }
}
