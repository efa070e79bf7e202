import type { Cell, Edit, Food, GameEvent, GameView } from '@snake/core';
import { TAPERED_SEGMENTS } from './band.js';
import { drawBody } from './body.js';
import { ageOf, BURST_REACH, drawBurst, type Burst } from './burst.js';
import { Changes } from './changes.js';
import type { Figure } from './figure.js';
import { drawFood, foodLooks } from './food.js';
import { drawHead, flickOf, lungeAt, posesOf, type Pose } from './head.js';
import { steps, type Pen } from './pen.js';
import { cellOf, spotOf, type Spot } from './spot.js';
import type { Role, Sprite } from './sprites.js';
import { drawPortal, drawWall, wipe } from './terrain.js';

/** A dead snake blocks nobody, so among rivals it shrivels to this much of its width. */
const SHRIVELLED = 0.55;

interface Bite extends Food {
  readonly tick: number;
  readonly player: number;
}

/** All that a scene takes to be fixed. */
const castOf = ({ cols, rows, portals, options }: GameView) =>
  JSON.stringify([cols, rows, portals, options.players, options.length, options.foodKinds]);

/**
 * One game in one look on the canvas.
 *
 * A frame redraws each stale cell inside its edges, then draws the heads and bursts on top. Every
 * cell under those is stale in this frame and the next, so nothing is drawn over itself, and the
 * pixels never depend on earlier frames.
 */
export class Scene {
  readonly #pen: Pen;
  readonly #changes: Changes;
  readonly #sprites: Partial<Record<Role, Sprite>>;
  readonly #smooth: boolean;
  readonly #looks;
  /** The food eaten on the last tick, which stays in sight until the head is over it. */
  readonly #bites = new Map<Spot, Bite>();
  #bursts: Burst[] = [];

  constructor(pen: Pen, game: GameView, sprites: Partial<Record<Role, Sprite>>, smooth: boolean) {
    this.#pen = pen;
    this.#changes = new Changes(game, pen.theme.piece ? 0 : TAPERED_SEGMENTS);
    this.#sprites = sprites;
    this.#smooth = smooth;
    this.#looks = foodLooks(game);
    wipe(pen, { x: 0, y: 0 }, game.cols, game.rows);
  }

  /** Whether a game has the board and the cast of this scene, so that it can `follow` it. */
  suits(game: GameView): boolean {
    const shown = this.#changes.game;
    return game.options === shown.options || castOf(game) === castOf(shown);
  }

  follow(game: GameView, events: readonly GameEvent[]): void {
    this.#changes.follow(game);
    if (!this.#smooth) return;
    for (const event of events) {
      if (event.type === 'die') this.#crash(event.player);
      if (event.type === 'eat') this.#bite({ ...event, ...event.cell });
    }
  }

  edited(edit: Edit): void {
    this.#changes.edited(edit);
  }

  /** Paints a frame, and returns whether an effect needs another. */
  paint(progress: number): boolean {
    const pen = this.#pen;
    const { game, figures, stale } = this.#changes;
    // Effects alone need the time, and a crash lasts as long as its burst.
    const now = this.#bursts.length ? performance.now() : Infinity;
    const round = !pen.theme.piece;
    const heads: { figure: Figure; pose: Pose }[] = [];
    this.#changes.settle();
    this.#dropOldBites();
    if (this.#bursts.length)
      this.#bursts = this.#bursts.filter(({ start }) => ageOf(start, now) < 1);

    for (const figure of figures) {
      const { snake } = figure;
      figure.progress = this.#smooth && snake.alive && game.tick ? progress : 1;
      figure.girth = snake.alive || figures.length === 1 ? 1 : SHRIVELLED;
      if (figure.girth < 1) continue;
      const lunge = snake.alive ? 0 : lungeAt(ageOf(figure.crashedAt, now));
      for (const pose of posesOf(figure, round, lunge)) heads.push({ figure, pose });
    }
    const markMoving = () => {
      for (const { figure, pose } of heads) {
        figure.touchEnds();
        this.#cover(pose.inside ?? pose, 0.5 + flickOf(figure, game) / 2);
      }
      for (const burst of this.#bursts) this.#cover(burst, BURST_REACH);
    };

    pen.context.resetTransform();
    markMoving();
    for (const spot of stale) this.#drawCell(spot, progress);
    stale.clear();
    // In step motion, things move only when the game does, which marks them.
    if (this.#smooth) markMoving();

    for (const { figure, pose } of heads) this.#drawHead(figure, pose);
    for (const burst of this.#bursts) drawBurst(pen, burst, ageOf(burst.start, now));
    return this.#bursts.length > 0;
  }

  #bite(bite: Bite): void {
    const look = this.#looks.get(bite.kind);
    if (!look) return;
    this.#bites.set(spotOf(bite), bite);
    const delay = Math.min(this.#changes.game.tickMs / 2, 100);
    this.#burst(bite, look.picture[0][0], performance.now() + delay);
  }

  /** A bite is over with its tick, and a rollback may have taken it back. */
  #dropOldBites(): void {
    const { game, stale } = this.#changes;
    for (const [spot, { tick, player }] of this.#bites) {
      const eater = game.snakes[player];
      if (tick === game.tick && eater && spotOf(eater.head) === spot) continue;
      this.#bites.delete(spot);
      stale.add(spot);
    }
  }

  #crash(player: number): void {
    const figure = this.#changes.figures[player];
    if (!figure) return;
    const { head, direction } = figure.snake;
    const { dx, dy } = steps[direction];
    figure.crashedAt = performance.now();
    this.#burst({ x: head.x + dx / 2, y: head.y + dy / 2 }, 'bonus', figure.crashedAt);
  }

  #burst({ x, y }: Cell, color: Burst['color'], start: number): void {
    // After a rollback, the same bite or crash may be told again.
    const isShowing = (burst: Burst) =>
      burst.x === x && burst.y === y && ageOf(burst.start, start) < 1;
    if (this.#bursts.some(isShowing)) return;
    // Ticks that are stepped with no frame between them must not pile bursts up.
    this.#bursts = [...this.#bursts.slice(-7), { x, y, color, start }];
  }

  /** Marks the cells of the board that lie within `reach` of a point. */
  #cover(centre: Cell, reach: number): void {
    const { game, stale } = this.#changes;
    const { cols, rows } = game;
    const first = (at: number) => Math.max(Math.floor(at + 0.501 - reach), 0);
    for (let y = first(centre.y); y < rows && y < centre.y + 0.499 + reach; y++)
      for (let x = first(centre.x); x < cols && x < centre.x + 0.499 + reach; x++)
        stale.add(spotOf({ x, y }));
  }

  #drawCell(spot: Spot, progress: number): void {
    const pen = this.#pen;
    const { game } = this.#changes;
    const cell = cellOf(spot);
    const content = game.cellAt(cell.x, cell.y);
    const bite = this.#bites.get(spot);
    const food = bite ?? this.#changes.food.get(spot);
    const look = food && this.#looks.get(food.kind);

    wipe(pen, cell);
    this.#drawSnakes(spot, false);
    if (look || content === 'wall' || content === 'portal')
      pen.within(cell, () => {
        if (bite) pen.scale(1 - progress ** 2);
        if (look) drawFood(pen, food, look, game.tick, this.#sprites.food);
        else if (content === 'wall') drawWall(pen);
        else {
          const pair = game.portals.findIndex((ends) => ends.map(spotOf).includes(spot));
          drawPortal(pen, pair, game.portals.length);
        }
      });
    this.#drawSnakes(spot, true);
  }

  #drawSnakes(spot: Spot, alive: boolean): void {
    for (const figure of this.#changes.figures) {
      const { snake, player } = figure;
      const index = figure.indexAt(spot);
      if (index > snake.length || snake.alive !== alive) continue;
      const sprite = player ? undefined : this.#sprites.body;
      // A head may enter the very cell that its own tail is leaving.
      if (!index && spotOf(snake.previousTail) === spot)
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
      const eating = this.#bites.has(spotOf(figure.snake.head));
      const sprite = figure.player ? undefined : this.#sprites.head;
      drawHead(this.#pen, figure, this.#changes.game, pose, eating, sprite);
    };
    if (pose.inside) this.#pen.within(pose.inside, draw);
    else draw();
  }
}
