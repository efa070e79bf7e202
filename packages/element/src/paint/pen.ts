import type { Cell, Direction } from '@snake/core';
import type { Brush, Picture, SpriteView } from '../modes/drawing.js';
import type { ColorName, Colors } from '../theme/colors.js';
import type { Theme } from '../theme/themes.js';
import { square } from './pictures.js';
import { extend, type Run } from './run.js';
import type { ReadySprite } from './sprites.js';
import { steps, trackPoint } from './track.js';

/** On cells of fewer pixels than this, shapes fade to smudges, so plain squares stand in. */
export const SMALLEST_SHAPED_CELL = 5;

/** On cells of more pixels than this, cached pictures would take too much memory. */
const LARGEST_CACHED_CELL = 128;

/** Where and when a sprite is drawn. */
export type Place = Omit<SpriteView, keyof Brush>;

const origin: Cell = { x: 0, y: 0 };
const anywhere: Place = { cell: origin, progress: 1 };

/** A look may make new path data for every frame, so only this many paths are kept. */
const MOST_PATHS = 500;
const paths = new Map<string, Path2D>();

function pathOf(data: string): Path2D {
  if (paths.size > MOST_PATHS) paths.clear();
  let path = paths.get(data);
  if (!path) paths.set(data, (path = new Path2D(data)));
  return path;
}

/** What all the pens of one board share. */
interface Style {
  /** The side of a cell, in canvas pixels. */
  readonly size: number;
  /** The side of a block, of a cell's 100. The rest is the theme's gap. */
  readonly blockSide: number;
  readonly colors: Colors;
  readonly theme: Theme;
  /** Whether the board has an image, against which a theme's colours may not stand out. */
  readonly isOnImage: boolean;
}

/** Draws on the board in a theme's colours. A cell runs from -50 to 50 on each axis. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly size: number;
  readonly blockSide: number;
  readonly colors: Colors;
  readonly theme: Theme;
  readonly isOnImage: boolean;
  /** Whether it draws on a clear canvas, above the one that has the bare board. */
  readonly isLayer: boolean;
  /** Whether painting the board over a cell would fail to erase it. */
  readonly isSeeThrough: boolean;
  readonly #patterns = new Map<number | string, CanvasPattern>();
  /** The cached cells that are still to be filled. */
  #run?: Run;

  constructor(canvas: HTMLCanvasElement, style: Style, isLayer = false) {
    const context = (this.context = canvas.getContext('2d') as CanvasRenderingContext2D);
    this.isLayer = isLayer;
    this.size = style.size;
    this.blockSide = style.blockSide;
    this.colors = style.colors;
    this.theme = style.theme;
    this.isOnImage = style.isOnImage;
    this.isSeeThrough = isLayer || style.isOnImage || /rgba|\//.test(style.colors.board);
    context.lineCap = context.lineJoin = 'round';
    context.textAlign = 'center';
    context.shadowColor = style.colors.shadow;
  }

  /** Puts the origin at the centre of a cell, whole or not. */
  #moveTo({ x, y }: Cell): void {
    const { size } = this;
    const unit = size / 100;
    this.context.setTransform(unit, 0, 0, unit, (x + 0.5) * size, (y + 0.5) * size);
  }

  /** Turns the x axis to a direction. */
  face(direction: Direction): void {
    const { dx, dy } = steps[direction];
    this.context.transform(dx, dy, -dy, dx, 0, 0);
  }

  /** Moves the origin to a point of the track through this cell, and turns the x axis along it. */
  follow(along: number, turn: number): void {
    const { x, y, angle } = trackPoint(along, turn);
    this.context.translate(x, y);
    this.context.rotate(angle);
  }

  scale(factor: number): void {
    this.context.scale(factor, factor);
  }

  /** Runs `draw` at a point, and keeps what it draws `inside` a cell if there is one. */
  at(point: Cell, draw: (pen: Pen) => void, inside?: Cell): void {
    const { context } = this;
    this.flush();
    context.save();
    if (inside) {
      this.#moveTo(inside);
      context.clip(pathOf(square));
    }
    if (inside !== point) this.#moveTo(point);
    draw(this);
    context.restore();
  }

  /** Runs `draw` inside a cell. Given a key, it does so once, and from then on copies the picture. */
  within(cell: Cell, draw: (pen: Pen) => void, key?: number | string): void {
    if (key === undefined || this.size > LARGEST_CACHED_CELL) {
      this.at(cell, draw, cell);
      return;
    }
    let pattern = this.#patterns.get(key);
    if (!pattern) {
      const blank = document.createElement('canvas');
      blank.width = blank.height = this.size;
      new Pen(blank, this).within(origin, draw);
      pattern = this.context.createPattern(blank, 'repeat') as CanvasPattern;
      this.#patterns.set(key, pattern);
    }
    if (this.#run?.pattern === pattern && extend(this.#run, cell)) return;
    this.flush();
    this.#run = { pattern, x: cell.x, y: cell.y, cols: 1, rows: 1 };
  }

  /** Makes the copies that are waiting. Call it at the end of a frame. */
  flush(): void {
    const run = this.#run;
    this.#run = undefined;
    if (run) this.fill(run.pattern, run, run.cols, run.rows);
  }

  /** Fills whole cells. The pen must not have been moved. */
  fill(paint: string | CanvasPattern, { x, y }: Cell, cols = 1, rows = 1): void {
    const { context, size } = this;
    context.fillStyle = paint;
    context.fillRect(x * size, y * size, cols * size, rows * size);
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

  /** Draws a disc on each side of the x axis. */
  pair(color: ColorName, x: number, y: number, radius: number): void {
    this.disc(color, x, -y, radius);
    this.disc(color, x, y, radius);
  }

  /** On a board image, lays a patch of the board's colour, and shrinks what follows to leave a rim of it. */
  plate(shape: string): void {
    if (!this.isOnImage) return;
    this.ink('board', shape);
    this.scale(0.84);
  }

  block(color: ColorName, side = this.blockSide): void {
    this.plate(square);
    this.context.fillStyle = this.colors[color];
    this.context.fillRect(-50, -50, side, side);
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
