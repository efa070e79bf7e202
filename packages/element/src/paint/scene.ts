import type { Cell, Edit, Food, GameEvent, GameView } from '@snake/core';
import { TAPERED_SEGMENTS } from './band.js';
import { drawBody } from './body.js';
import { ageOf, BURST_REACH, drawBurst } from './burst.js';
import { Changes } from './changes.js';
import { Effects } from './effects.js';
import type { Figure } from './figure.js';
import { drawFood, foodLooks } from './food.js';
import { drawHead, flickOf, lungeAt, posesOf, type Pose } from './head.js';
import type { Layers } from './layers.js';
import type { Pen } from './pen.js';
import { slide } from './slides.js';
import { cellOf, spotOf, type Spot } from './spot.js';
import type { ReadySprite } from './sprites.js';
import { drawPortal, drawTile, drawWall, wipe } from './terrain.js';
import type { Wardrobe } from './wardrobe.js';

/** A dead snake blocks nobody, so among rivals it shrivels to this much of its width. */
const SHRIVELLED = 0.55;

/** Food on a tile is drawn at this much of its size, so that both show. */
const ON_A_TILE = 0.65;

/** All that a scene takes to be fixed. */
function castOf({ cols, rows, portals, snakes, options }: GameView): string {
  const { players, length, foodKinds, modes } = options;
  return JSON.stringify([cols, rows, portals, snakes.length, players, length, foodKinds, modes]);
}

/**
 * One game in one look on the canvas.
 *
 * A frame redraws each stale cell inside its edges, then draws what glides and the bursts on top. Every
 * cell under those is stale in this frame and the next, so nothing is drawn over itself, and the
 * pixels never depend on earlier frames.
 */
export class Scene {
  readonly #pen: Pen;
  readonly #changes: Changes;
  readonly #layers: Layers;
  readonly #wardrobe: Wardrobe;
  readonly #smooth: boolean;
  readonly #foodLooks;
  readonly #effects: Effects;
  /** The cells that the last tick changed, whose sprites may act that out. */
  #fresh = new Set<Spot>();
  /** Whether the game may have changed since the last frame. */
  #isNew = true;
  /** Whether nothing has been drawn on the board yet. */
  #isBare = true;
  /** The moment that the canvas shows, unless an effect is under way. */
  #still?: { tick: number; edits: number; progress: number };

  constructor(layers: Layers, game: GameView, wardrobe: Wardrobe, smooth: boolean) {
    this.#layers = layers;
    this.#pen = layers.pen;
    this.#changes = new Changes(game, layers.pen.theme.piece ? 0 : TAPERED_SEGMENTS);
    this.#effects = new Effects(this.#changes);
    this.#wardrobe = wardrobe;
    this.#smooth = smooth;
    this.#foodLooks = foodLooks(game);
  }

  /** Whether a game has the board and the cast of this scene, so that it can `follow` it. */
  suits(game: GameView): boolean {
    const shown = this.#changes.game;
    return game.options === shown.options || castOf(game) === castOf(shown);
  }

  follow(game: GameView, events: readonly GameEvent[]): void {
    this.#changes.follow(game, events);
    this.#isNew = true;
    if (!this.#smooth) return;
    for (const event of events) {
      if (event.type === 'die') this.#effects.crash(event.player, event.cell);
      if (event.type === 'mode') this.#layers.emit(event);
      if (event.type !== 'eat') continue;
      const color = this.#foodLooks.get(event.kind)?.picture[0][0];
      if (color) this.#effects.bite({ ...event, ...event.cell }, color);
    }
  }

  edited(edit: Edit): void {
    this.#changes.edited(edit);
    this.#isNew = true;
  }

  /** Paints a frame, and returns whether an effect needs another. */
  paint(glide: number): boolean {
    const { tick, edits } = this.#changes.game;
    const progress = this.#smooth && tick ? glide : 1;
    const last = this.#still;
    // Any drawing makes the browser present the whole canvas again, which is most of a frame's cost.
    if (!this.#isNew && last?.progress === progress && last.tick === tick && last.edits === edits)
      return false;
    const needsMore = this.#draw(progress);
    this.#still = needsMore ? undefined : { tick, edits, progress };
    return needsMore;
  }

  #draw(progress: number): boolean {
    const pen = this.#pen;
    const { game, figures, stale, slides } = this.#changes;
    // Effects alone need the time, and a crash lasts as long as its burst.
    const now = this.#effects.bursts.length ? performance.now() : Infinity;
    const round = !pen.theme.piece;
    const heads: { figure: Figure; pose: Pose }[] = [];
    this.#changes.settle();
    if (this.#isNew && game.options.modes) this.#followModes();
    this.#isNew = false;
    this.#effects.expire(now);

    for (const figure of figures) {
      const { snake } = figure;
      figure.progress = figure.hasMoved ? progress : 1;
      figure.girth = snake.alive || game.options.players === 1 ? 1 : SHRIVELLED;
      if (figure.girth < 1) continue;
      const lunge = snake.alive ? 0 : lungeAt(ageOf(figure.crashedAt, now));
      for (const pose of posesOf(figure, round, lunge)) heads.push({ figure, pose });
    }
    const sliding = [...slides.keys()].flatMap((spot) => this.#changes.food.get(spot) ?? []);
    const markMoving = () => {
      for (const spot of this.#fresh) stale.add(spot);
      for (const food of sliding) this.#cover(slide(food, slides, progress), 0.5);
      for (const { figure, pose } of heads) {
        figure.touchEnds();
        this.#cover(pose.inside ?? pose, 0.5 + flickOf(figure, game) / 2);
      }
      for (const burst of this.#effects.bursts) this.#cover(burst, BURST_REACH);
    };

    pen.context.resetTransform();
    markMoving();
    for (const spot of stale) this.#drawCell(spot, progress);
    stale.clear();
    this.#isBare = false;
    // In step motion, things move only when the game does, which marks them.
    if (this.#smooth) markMoving();

    for (const food of sliding) this.#drawFood(slide(food, slides, progress), spotOf(food), 1);
    pen.stamps.flush();
    for (const { figure, pose } of heads) this.#drawHead(figure, pose);
    for (const burst of this.#effects.bursts) drawBurst(pen, burst, ageOf(burst.start, now));
    const hasEffects =
      !this.#layers.isEmpty &&
      this.#layers.paint({
        game,
        progress,
        heads: heads.map(({ figure, pose }) => ({ ...pose, snake: figure.index })),
        food: game.food.map((food) => slide(food, slides, progress)),
      });
    return hasEffects || this.#effects.bursts.length > 0;
  }

  #followModes(): void {
    const { game, figures } = this.#changes;
    if (this.#smooth) this.#fresh = new Set(game.changedCells.map(spotOf));
    const asks = game.options.modes?.flatMap(({ name }, mode) => {
      const isHollow = this.#wardrobe.looks[mode]?.isHollow;
      return isHollow ? { isHollow, view: { game, state: game.modeState(name) } } : [];
    });
    if (!asks?.length) return;
    for (const figure of figures)
      figure.findHollows((index) =>
        asks.some(({ isHollow, view }) => isHollow(view, figure.index, index)),
      );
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

  #drawCell(spot: Spot, glide: number): void {
    const pen = this.#pen;
    const { game, ground, slides } = this.#changes;
    const cell = cellOf(spot);
    const progress = this.#fresh.has(spot) ? glide : 1;
    const tile = ground.tiles.get(spot);
    const bite = this.#effects.bites.get(spot);
    const food = this.#changes.food.get(spot);

    if (!this.#isBare) wipe(pen, cell);
    if (tile !== undefined && !(food && this.#lidAt(spot)))
      pen.within(cell, () => {
        const { names, solid } = ground;
        const sprite = this.#wardrobe.named.get(tile);
        const isCovered = game.cellAt(cell.x, cell.y) === 'snake';
        if (sprite) pen.sprite(sprite, { cell, progress, isCovered });
        else drawTile(pen, solid.has(tile), names.indexOf(tile), names.length);
      });
    this.#drawSnakes(spot, false);
    if (ground.walls.has(spot)) pen.stamp(cell, 'wall', drawWall);
    else if (bite) this.#drawFood(bite, spot, 1, 1 - glide ** 2);
    else if (food && !slides.has(spot)) this.#drawFood(food, spot, progress);
    else if (game.cellAt(cell.x, cell.y) === 'portal') {
      const pair = game.portals.findIndex((ends) => ends.map(spotOf).includes(spot));
      pen.within(cell, () => drawPortal(pen, pair, game.portals.length));
    }
    this.#drawSnakes(spot, true);
  }

  /** The sprite of a cell's tile, if that is solid. It shuts in a food there, and glides with it. */
  #lidAt(spot: Spot): ReadySprite | undefined {
    const { tiles, solid } = this.#changes.ground;
    const tile = tiles.get(spot);
    return tile && solid.has(tile) ? this.#wardrobe.named.get(tile) : undefined;
  }

  /** Draws the food of a spot, which it may still be gliding to. */
  #drawFood(food: Food, spot: Spot, progress: number, scale = 1): void {
    const pen = this.#pen;
    const { game, ground } = this.#changes;
    const { named } = this.#wardrobe;
    const look = this.#foodLooks.get(food.kind);
    const lid = this.#lidAt(spot);
    const place = { cell: food, progress };
    if (!look) return;
    const size = ground.tiles.has(spot) ? scale * ON_A_TILE : scale;
    const isInCell = food.x % 1 === 0 && food.y % 1 === 0;
    const isPlain = size === 1 && isInCell && !food.expiresAt && !named.has(food.kind);
    pen.stamp(food, isPlain ? `food ${food.kind}` : undefined, (pen) => {
      pen.scale(size);
      drawFood(pen, food, look, game.tick, this.#wardrobe, place);
    });
    if (lid) pen.within(food, () => pen.sprite(lid, place));
  }

  #drawSnakes(spot: Spot, alive: boolean): void {
    for (const figure of this.#changes.figures) {
      if (figure.snake.alive !== alive) continue;
      for (const index of figure.indexesAt(spot)) {
        drawBody(this.#pen, figure, index, figure.player ? undefined : this.#wardrobe.body);
        // Food and rivals pass over a shrivelled head, so it is drawn here and not on top.
        if (!index && figure.girth < 1)
          for (const pose of posesOf(figure, false))
            this.#drawHead(figure, { ...pose, inside: pose });
      }
    }
  }

  #drawHead(figure: Figure, pose: Pose): void {
    const draw = () => {
      const eating = this.#effects.bites.has(spotOf(figure.snake.head));
      const sprite = figure.player ? undefined : this.#wardrobe.head;
      drawHead(this.#pen, figure, this.#changes.game, pose, eating, sprite);
    };
    if (pose.inside) this.#pen.within(pose.inside, draw);
    else draw();
  }
}
