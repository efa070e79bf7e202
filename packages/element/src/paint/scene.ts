import type { Cell, Food, GameEvent, GameView } from '@snake/core';
import { drawBody, TAPER } from './body.js';
import { ageOf, BURST_REACH, drawBurst, type Burst } from './burst.js';
import { cellOf, Figure, keyOf } from './figure.js';
import { drawFood, foodLooks, mainColor } from './food.js';
import { atPose, drawHead, gapeOf, headColor, posesOf } from './head.js';
import { steps, type Pen } from './pen.js';
import type { Sprites } from './sprites.js';
import { drawPortal, drawWall, isChecked, wipe } from './terrain.js';

/** How far from its centre a head draws, in cells. */
const HEAD_REACH = 0.5;

/**
 * One game on the canvas, from a full repaint onwards.
 *
 * A frame wipes the stale cells, draws what each holds inside its edges, then draws the heads and
 * bursts on top. Every cell under those is stale in this frame and the next, so nothing is ever
 * drawn twice over, and the pixels never depend on earlier frames.
 */
export class Scene {
  readonly #stale = new Set<number>();
  /** The cells under the things that moved in the last frame. */
  #moving: number[] = [];
  readonly #figures: Figure[];
  readonly #looks;
  #foodList?: readonly Food[];
  #food = new Map<number, Food>();
  #expiring: Food[] = [];
  /** The food eaten on the last tick, which stays in sight until the head is over it. */
  readonly #bites = new Map<number, Food>();
  #bursts: Burst[] = [];
  readonly #crashes: number[] = [];

  constructor(
    private readonly pen: Pen,
    private readonly game: GameView,
    private readonly sprites: Sprites['ready'],
    private readonly smooth: boolean,
  ) {
    this.#looks = foodLooks(game);
    this.#figures = game.snakes.map(
      (snake, player) => new Figure(snake, player, game, this.#stale),
    );
    pen.context.resetTransform();
    wipe(pen, 'board', { x: 0, y: 0 }, game.cols, game.rows);
    for (let y = 0; y < game.rows; y++)
      for (let x = 0; x < game.cols; x++)
        if (isChecked(pen, x, y) || game.cellAt(x, y) !== 'empty') this.#stale.add(keyOf({ x, y }));
  }

  ticked(events: readonly GameEvent[]): void {
    this.#bites.clear();
    for (const figure of this.#figures) figure.ticked();
    for (const food of this.#expiring) this.#stale.add(keyOf(food));
    for (const event of events) {
      if (event.type === 'spawn' || event.type === 'expire') this.#stale.add(keyOf(event.cell));
      if (event.type === 'die') this.#died(event.player, event.cell);
      if (event.type === 'eat') this.#ate({ ...event.cell, kind: event.kind });
    }
  }

  /** Paints a frame, and returns whether an effect needs another. */
  paint(progress: number): boolean {
    const { pen, game, sprites } = this;
    const now = performance.now();
    const round = !pen.theme.piece;
    this.#listFood();
    this.#bursts = this.#bursts.filter(({ start }) => ageOf(start, now) < 1);

    for (const key of this.#moving) this.#stale.add(key);
    this.#moving = [];
    const heads = this.#figures.flatMap((figure) => {
      const { snake, player } = figure;
      figure.progress = this.smooth && snake.alive && game.tick ? progress : 1;
      figure.touch(0, 1);
      figure.touch(snake.length - (round ? TAPER : 1), snake.length);
      if (snake.segment(snake.length)) this.#moving.push(keyOf(snake.previousTail));
      const age = ageOf(this.#crashes[player] ?? -Infinity, now);
      const poses = posesOf(figure, round, age * (1 - age) ** 4 * 3);
      for (const pose of poses) this.#cover(pose.inside ?? pose, HEAD_REACH);
      return poses.map((pose) => ({ figure, pose, sprite: player ? undefined : sprites.head }));
    });
    for (const burst of this.#bursts) this.#cover(burst, BURST_REACH);

    pen.context.resetTransform();
    for (const key of this.#stale) {
      const cell = cellOf(key);
      wipe(pen, isChecked(pen, cell.x, cell.y) ? 'checker' : 'board', cell);
    }
    for (const { figure, pose, sprite } of round ? heads : [])
      if (!sprite)
        atPose(pen, pose, figure, () => {
          pen.underlay(headColor(figure.player), (color, widen) => {
            pen.disc(color, 0, 0, widen ? 31 + widen : 40);
          });
        });
    for (const key of this.#stale) this.#drawCell(key, progress);
    this.#stale.clear();

    for (const { figure, pose, sprite } of heads) {
      const gape = gapeOf(figure, game, this.#bites.has(keyOf(figure.snake.head)));
      atPose(pen, pose, figure, () => {
        drawHead(pen, figure, pose, gape, game.food[0], sprite);
      });
    }
    for (const burst of this.#bursts) drawBurst(pen, burst, ageOf(burst.start, now));
    return this.#bursts.length > 0;
  }

  #ate(food: Food): void {
    const look = this.#looks.get(food.kind);
    if (!this.smooth || !look) return;
    this.#bites.set(keyOf(food), food);
    this.#burst(food, mainColor(look), Math.min(this.game.tickMs / 2, 100));
  }

  #died(player: number, hit: Cell): void {
    const figure = this.#figures[player];
    if (!figure) return;
    figure.died();
    if (this.game.cellAt(hit.x, hit.y) !== 'wall') this.#stale.add(keyOf(hit));
    if (!this.smooth) return;
    const { head, direction } = figure.snake;
    const [dx, dy] = steps[direction];
    this.#crashes[player] = performance.now();
    this.#burst({ x: head.x + dx / 2, y: head.y + dy / 2 }, headColor(player), 0);
  }

  #burst({ x, y }: Cell, color: Burst['color'], delayMs: number): void {
    // Ticks that are stepped with no frame between them must not pile bursts up.
    this.#bursts = [...this.#bursts.slice(-7), { x, y, color, start: performance.now() + delayMs }];
  }

  #listFood(): void {
    const { food } = this.game;
    if (food === this.#foodList) return;
    this.#foodList = food;
    this.#food = new Map(food.map((item) => [keyOf(item), item]));
    this.#expiring = food.filter(({ expiresAt }) => expiresAt !== undefined);
  }

  /** Marks the cells under something that moves, for this frame and the next. */
  #cover(centre: Cell, reach: number): void {
    const span = (at: number, cells: number) =>
      [
        Math.max(Math.floor(at + 0.501 - reach), 0),
        Math.min(at + 0.499 + reach, cells - 1),
      ] as const;
    const [left, right] = span(centre.x, this.game.cols);
    const [top, bottom] = span(centre.y, this.game.rows);
    for (let y = top; y <= bottom; y++)
      for (let x = left; x <= right; x++) {
        this.#stale.add(keyOf({ x, y }));
        this.#moving.push(keyOf({ x, y }));
      }
  }

  #drawCell(key: number, progress: number): void {
    const { pen, game, sprites } = this;
    const cell = cellOf(key);
    const content = game.cellAt(cell.x, cell.y);
    const bite = this.#bites.get(key);
    const food = bite ?? this.#food.get(key);
    const look = food && this.#looks.get(food.kind);

    const drawSnakes = (alive: boolean) => {
      for (const figure of this.#figures) {
        const { snake, player } = figure;
        const index = figure.indexAt(key);
        if (index < 0 || snake.alive !== alive) continue;
        const sprite = player ? undefined : sprites.body;
        // A head may enter the very cell that its own tail is leaving.
        if (!index && keyOf(snake.previousTail) === key)
          drawBody(pen, figure, snake.length, sprite);
        drawBody(pen, figure, index, sprite);
      }
    };

    drawSnakes(false);
    if (look || content === 'wall' || content === 'portal')
      pen.within(cell, () => {
        if (bite) pen.context.scale(1 - progress ** 2, 1 - progress ** 2);
        if (look) drawFood(pen, food, look, game.tick, sprites.food);
        else if (content === 'wall') drawWall(pen);
        else
          drawPortal(
            pen,
            game.portals.findIndex((pair) => pair.some((end) => keyOf(end) === key)),
            game.portals.length,
          );
      });
    drawSnakes(true);
  }
}
