import type { Cell, Edit, Food, GameEvent, GameView } from '@snake/core';
import { TAPERED_SEGMENTS } from './band.js';
import { drawBody } from './body.js';
import { ageOf, BURST_REACH, drawBurst, type Burst } from './burst.js';
import { Figure, keyOf } from './figure.js';
import { drawFood, foodLooks } from './food.js';
import { drawHead, flickOf, lungeAt, posesOf, type Pose } from './head.js';
import { steps, type Pen } from './pen.js';
import type { Role, Sprite } from './sprites.js';
import { drawPortal, drawWall, wipe } from './terrain.js';

/** A dead snake blocks nobody, so among rivals it shrivels to this much of its width. */
const SHRIVELLED = 0.55;

/**
 * One game in one look on the canvas.
 *
 * A frame redraws each stale cell inside its edges, then draws the heads and bursts on top. Every
 * cell under those is stale in this frame and the next, so nothing is drawn over itself, and the
 * pixels never depend on earlier frames.
 */
export class Scene {
  readonly #pen: Pen;
  readonly #game: GameView;
  readonly #sprites: Partial<Record<Role, Sprite>>;
  readonly #smooth: boolean;
  readonly #looks;
  readonly #figures: Figure[];
  readonly #stale = new Set<number>();
  #edits = -1;
  #foodList?: readonly Food[];
  #food = new Map<number, Food>();
  #expiring: Food[] = [];
  /** The food eaten on the last tick, which stays in sight until the head is over it. */
  readonly #bites = new Map<number, Food>();
  #bursts: Burst[] = [];

  constructor(pen: Pen, game: GameView, sprites: Partial<Record<Role, Sprite>>, smooth: boolean) {
    this.#pen = pen;
    this.#game = game;
    this.#sprites = sprites;
    this.#smooth = smooth;
    this.#looks = foodLooks(game);
    this.#figures = game.snakes.map(
      (snake, player) => new Figure(snake, player, game.options.length, this.#stale),
    );
  }

  ticked(events: readonly GameEvent[]): void {
    if (this.#bites.size) this.#bites.clear();
    for (const figure of this.#figures) if (figure.snake.alive) figure.moved();
    for (const food of this.#expiring) this.#stale.add(keyOf(food));
    for (const event of events) {
      // A death may take a poison with it, or lie off the board.
      if ('cell' in event) this.#cover(event.cell, 0.5);
      if (event.type === 'die') this.#died(event.player);
      if (event.type === 'eat') this.#ate({ ...event.cell, kind: event.kind });
    }
  }

  edited(edit: Edit): void {
    this.#edits++;
    if ('cell' in edit && edit.cell) this.#stale.add(keyOf(edit.cell));
    for (const figure of this.#figures) figure.followLength();
  }

  /** Paints a frame, and returns whether an effect needs another. */
  paint(progress: number): boolean {
    const pen = this.#pen;
    const game = this.#game;
    // Effects alone need the time, and a crash lasts as long as its burst.
    const now = this.#bursts.length ? performance.now() : Infinity;
    const round = !pen.theme.piece;
    const heads: { figure: Figure; pose: Pose }[] = [];
    this.#listFood();
    if (this.#bursts.length)
      this.#bursts = this.#bursts.filter(({ start }) => ageOf(start, now) < 1);

    for (const figure of this.#figures) {
      const { snake } = figure;
      figure.progress = this.#smooth && snake.alive && game.tick ? progress : 1;
      if (!snake.alive && game.snakes.length > 1) {
        figure.girth = SHRIVELLED;
      } else {
        const lunge = snake.alive ? 0 : lungeAt(ageOf(figure.crashedAt, now));
        for (const pose of posesOf(figure, round, lunge)) heads.push({ figure, pose });
      }
    }
    const markMoving = () => {
      for (const { figure, pose } of heads) {
        const { length } = figure.snake;
        figure.touch(0, 1);
        figure.touch(length - (round ? TAPERED_SEGMENTS : 0), length);
        this.#cover(pose.inside ?? pose, 0.5 + flickOf(figure, game) / 2);
      }
      for (const burst of this.#bursts) this.#cover(burst, BURST_REACH);
    };

    pen.context.resetTransform();
    markMoving();
    if (game.edits !== this.#edits) this.#clearBoard();
    for (const key of this.#stale) this.#drawCell({ x: key & 1023, y: key >> 10 }, progress);
    this.#stale.clear();
    // In step motion, things move only on a tick, which marks them.
    if (this.#smooth) markMoving();

    for (const { figure, pose } of heads) this.#drawHead(figure, pose);
    for (const burst of this.#bursts) drawBurst(pen, burst, ageOf(burst.start, now));
    return this.#bursts.length > 0;
  }

  #ate(food: Food): void {
    const look = this.#looks.get(food.kind);
    if (!this.#smooth || !look) return;
    this.#bites.set(keyOf(food), food);
    this.#burst(food, look.picture[0][0], performance.now() + Math.min(this.#game.tickMs / 2, 100));
  }

  #died(player: number): void {
    const figure = this.#figures[player];
    if (!figure) return;
    figure.survey();
    if (this.#figures.length > 1) figure.touch(0, figure.snake.length);
    if (!this.#smooth) return;
    const { head, direction } = figure.snake;
    const { dx, dy } = steps[direction];
    figure.crashedAt = performance.now();
    this.#burst({ x: head.x + dx / 2, y: head.y + dy / 2 }, 'bonus', figure.crashedAt);
  }

  #burst(centre: Cell, color: Burst['color'], start: number): void {
    // Ticks that are stepped with no frame between them must not pile bursts up.
    this.#bursts = [...this.#bursts.slice(-7), { ...centre, color, start }];
  }

  #listFood(): void {
    const { food } = this.#game;
    if (food === this.#foodList) return;
    this.#foodList = food;
    this.#food = new Map(food.map((item) => [keyOf(item), item]));
    this.#expiring = food.filter(({ expiresAt }) => expiresAt);
  }

  /** Marks the cells of the board that lie within `reach` of a point. */
  #cover(centre: Cell, reach: number): void {
    const { cols, rows } = this.#game;
    const first = (at: number) => Math.max(Math.floor(at + 0.501 - reach), 0);
    for (let y = first(centre.y); y < rows && y < centre.y + 0.499 + reach; y++)
      for (let x = first(centre.x); x < cols && x < centre.x + 0.499 + reach; x++)
        this.#stale.add(keyOf({ x, y }));
  }

  /** Draws the bare board, and marks all that is on it. A replay does not say what its edits change. */
  #clearBoard(): void {
    const game = this.#game;
    this.#edits = game.edits;
    wipe(this.#pen, { x: 0, y: 0 }, game.cols, game.rows);
    for (const figure of this.#figures) {
      figure.survey();
      figure.touch(0, figure.snake.length);
    }
    for (let y = 0; y < game.rows; y++)
      for (let x = 0; x < game.cols; x++)
        if (game.cellAt(x, y) !== 'empty') this.#stale.add(keyOf({ x, y }));
  }

  #drawCell(cell: Cell, progress: number): void {
    const pen = this.#pen;
    const game = this.#game;
    const key = keyOf(cell);
    const content = game.cellAt(cell.x, cell.y);
    const bite = this.#bites.get(key);
    const food = bite ?? this.#food.get(key);
    const look = food && this.#looks.get(food.kind);

    wipe(pen, cell);
    this.#drawSnakes(key, false);
    if (look || content === 'wall' || content === 'portal')
      pen.within(cell, () => {
        if (bite) pen.scale(1 - progress ** 2);
        if (look) drawFood(pen, food, look, game.tick, this.#sprites.food);
        else if (content === 'wall') drawWall(pen);
        else {
          const pair = game.portals.findIndex((ends) => ends.map(keyOf).includes(key));
          drawPortal(pen, pair, game.portals.length);
        }
      });
    this.#drawSnakes(key, true);
  }

  #drawSnakes(key: number, alive: boolean): void {
    for (const figure of this.#figures) {
      const { snake, player } = figure;
      const index = figure.indexAt(key);
      if (index > snake.length || snake.alive !== alive) continue;
      const sprite = player ? undefined : this.#sprites.body;
      // A head may enter the very cell that its own tail is leaving.
      if (!index && keyOf(snake.previousTail) === key)
        drawBody(this.#pen, figure, snake.length, sprite);
      drawBody(this.#pen, figure, index, sprite);
      // Food and rivals pass over a shrivelled head, so it is drawn here and not on top.
      if (!index && figure.girth < 1)
        for (const pose of posesOf(figure, false))
          this.#drawHead(figure, { ...pose, inside: pose });
    }
  }

  #drawHead(figure: Figure, pose: Pose): void {
    const draw = () => {
      const eating = this.#bites.has(keyOf(figure.snake.head));
      const sprite = figure.player ? undefined : this.#sprites.head;
      drawHead(this.#pen, figure, this.#game, pose, eating, sprite);
    };
    if (pose.inside) this.#pen.within(pose.inside, draw);
    else draw();
  }
}
