import type { Cell, Direction, Segment, SnakeView } from '@snake/core';
import { Container, Graphics, type PointData } from 'pixi.js';
import { headArt, middleOf } from './art.js';

const angles: Record<Direction, number> = { right: 0, down: 90, left: 180, up: 270 };

const between = (from: Cell, to: Cell, progress: number): PointData =>
  middleOf({ x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress });

/** The snake, gliding between cells. It keeps no state: each frame comes from the core. */
export class Serpent extends Container {
  readonly #body = this.addChild(new Graphics());
  readonly #head = this.addChild(new Graphics(headArt));

  draw(snake: SnakeView, progress: number): void {
    // The two ends slide. Between them, the body runs through the segments' own cells.
    const head = between(snake.previousHead, snake.head, progress);
    const spine = [
      head,
      ...snake.body().slice(1).map(middleOf),
      between(snake.previousTail, snake.tail, progress),
      // PixiJS drops the round cap of a line that repeats a point.
    ].filter(({ x, y }, index, all) => x !== all[index - 1]?.x || y !== all[index - 1]?.y);
    this.#body.clear();
    for (const [color, width] of [
      ['#1f6b3a', 30],
      ['#46b95c', 24],
    ] as const) {
      this.#body.poly(spine, false).stroke({ color, width, cap: 'round', join: 'round' });
    }

    // Segment i glides from where segment i + 1 is, and takes its marking along.
    for (let index = 1; index < snake.length; index++) {
      const to = snake.segment(index) as Segment;
      const { x, y } = between(snake.segment(index + 1) ?? to, to, progress);
      this.#body.regularPoly(x, y, 7, 4).fill('#d9f27e');
    }

    this.#head.position = head;
    this.#head.angle = angles[snake.direction];
    this.tint = snake.alive ? '#ffffff' : '#ff9090';
  }
}
