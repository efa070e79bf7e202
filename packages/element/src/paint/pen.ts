import type { Cell, Direction } from '@snake/core';
import type { ColorName, Colors } from '../theme/colors.js';
import type { Theme } from '../theme/themes.js';
import type { Picture } from './pictures.js';
import type { Sprite } from './sprites.js';

/** Each direction as a step in x and y. */
export const steps: Record<Direction, readonly [number, number]> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
};

/** Draws on the board in a theme's colours, in units of a hundredth of a cell. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    /** The side of a cell, in canvas pixels. */
    readonly size: number,
    readonly colors: Colors,
    readonly theme: Theme,
  ) {}

  /** Puts the origin at the centre of a cell, whole or not, with the x axis along `direction`. */
  moveTo({ x, y }: Cell, direction: Direction = 'right'): void {
    const { size } = this;
    const [dx, dy] = steps[direction];
    const cos = (dx * size) / 100;
    const sin = (dy * size) / 100;
    this.context.setTransform(cos, sin, -sin, cos, (x + 0.5) * size, (y + 0.5) * size);
  }

  /** Runs `draw` at a cell, and keeps what it draws inside that cell. */
  within(cell: Cell, draw: () => void): void {
    const { context, size } = this;
    context.save();
    context.resetTransform();
    context.beginPath();
    context.rect(cell.x * size, cell.y * size, size, size);
    context.clip();
    this.moveTo(cell);
    draw();
    context.restore();
  }

  /** Rounds a distance from a cell's centre so that a straight edge there falls between pixels. */
  snap(distance: number): number {
    const pixel = 100 / this.size;
    return 50 - Math.floor((50 - distance) / pixel + 0.4) * pixel;
  }

  use(color: ColorName): void {
    this.context.fillStyle = this.colors[color];
  }

  disc(color: ColorName, x: number, y: number, radius: number): void {
    this.use(color);
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 7);
    this.context.fill();
  }

  /** Fills a cell, less the theme's gap. */
  block(color: ColorName): void {
    const gap = Math.min(Math.round((this.theme.gap ?? 0) * devicePixelRatio), this.size >> 2);
    const side = 100 - (gap * 100) / this.size;
    this.use(color);
    this.context.fillRect(-50, -50, side, side);
  }

  picture(picture: Picture): void {
    for (const [color, path, lineWidth] of picture) this.path(color, path, lineWidth);
  }

  /** Fills SVG path data or, given a line width, strokes it. */
  path(color: ColorName, data: string, lineWidth?: number): void {
    const { context } = this;
    const path = (paths[data] ??= new Path2D(data));
    if (lineWidth) {
      context.strokeStyle = this.colors[color];
      context.lineWidth = lineWidth;
      context.lineCap = context.lineJoin = 'round';
      context.stroke(path);
    } else {
      this.use(color);
      context.fill(path);
    }
  }

  /** Draws what lies under a thing: its shadow, or its halo. `draw` gets how much to widen it. */
  underlay(color: ColorName, draw: (color: ColorName, widen: number) => void): void {
    const { context } = this;
    context.save();
    if (this.theme.glow) {
      context.globalAlpha = 0.13;
      for (const widen of [5, 11, 18]) draw(color, widen);
    } else {
      const { a, b, c, d, e, f } = context.getTransform();
      context.setTransform(a, b, c, d, e, f + Math.round(this.size * 0.08));
      draw('shadow', 0);
    }
    context.restore();
  }

  text(color: ColorName, text: string | number, height: number): void {
    const { context } = this;
    this.use(color);
    context.font = `bold ${height}px sans-serif`;
    context.textAlign = 'center';
    context.fillText(String(text), 0, height * 0.36);
  }

  sprite(sprite: Sprite): void {
    if (typeof sprite === 'string') {
      this.text('body', sprite, 80);
      return;
    }
    const scale = 50 / Math.max(sprite.width, sprite.height);
    const [x, y] = [sprite.width * scale, sprite.height * scale];
    this.context.drawImage(sprite, -x, -y, 2 * x, 2 * y);
  }
}

const paths: Record<string, Path2D> = {};
