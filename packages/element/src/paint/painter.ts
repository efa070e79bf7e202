import type { Edit, GameEvent, GameView } from '@snake/core';
import { Palette } from '../theme/palette.js';
import { isSameJson } from '../values/sameness.js';
import { areAlike, type Appearance } from './appearance.js';
import { drawFrame } from './draw-frame.js';
import { Effects } from './effects.js';
import type { Room } from './fit.js';
import { FoodIndex } from './food-index.js';
import { boardOf, createMaterials, type Materials } from './materials.js';
import type { SnakeShape } from './snake-shape.js';
import { spotOf } from './spot.js';
import { SpriteCache, type Artwork, type OnError } from './sprites.js';
import { StaleCells } from './stale-cells.js';
import { watchRoom } from './watch-room.js';

/**
 * Keeps a canvas showing a game. A tick or an edit repaints the cells that it changed, and a jump
 * repaints them all. It fits the canvas in its parent, and repaints by itself when the size, scale,
 * colours, sprites or context change, with no standing frames or timers.
 */
export class Painter {
  readonly #canvas: HTMLCanvasElement;
  readonly #sprites: SpriteCache;
  readonly #palette: Palette;
  #connection?: AbortController;
  #room?: Room;
  #shown?: { game: GameView; appearance: Appearance; artwork: Artwork };
  #effects = new Effects();
  #food = new FoodIndex();
  /** The snakes of the last frame, which may be those of another copy of the game. */
  #shapes: readonly SnakeShape[] = [];
  /** How far the game had got when it was last followed. */
  #tick = 0;
  #hostEdits = 0;
  #progress = 1;

  // What the next frame can reuse. Dropping one of these drops those after it.
  #materials?: Materials;
  #stale?: StaleCells;
  /** The progress and the game's status on the last frame. */
  #painted?: string;

  constructor(canvas: HTMLCanvasElement, onError: OnError) {
    this.#canvas = canvas;
    this.#sprites = new SpriteCache(this.#repaint, onError);
    this.#palette = new Palette(canvas, () => {
      const pen = this.#materials?.pen;
      const isSame = isSameJson(this.#palette.read(), pen?.colors);
      if (!isSame || this.#palette.hasImage !== pen?.isOnImage) this.#repaint();
    });
    canvas.style.position = 'absolute';
  }

  /** Call each time that the canvas is put in a document. */
  connect(): void {
    this.disconnect();
    const { signal } = (this.#connection = new AbortController());
    const box = this.#canvas.parentElement as Element;
    watchRoom(box, signal, (room) => {
      this.#room = room;
      this.#repaint();
    });
    box.addEventListener('contextrestored', this.#repaint, { signal, capture: true });
    // A phone that is short of memory wipes the canvases of hidden tabs, and does not say so.
    box.ownerDocument.addEventListener('visibilitychange', this.#repaint, { signal });
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#room = this.#materials = this.#stale = undefined;
  }

  /**
   * Takes a game and its look. If either is new, it repaints everything at the next `paint()`. If only
   * `sprites` is new, as a framework may make it on each render, that repaints only the tiles and the food.
   */
  show(game: GameView, appearance: Appearance): void {
    const before = this.#shown;
    const isAlike = game === before?.game && areAlike(appearance, before.appearance);
    if (isAlike && appearance.sprites === before.appearance.sprites) return;
    // Images load even while the board has no room.
    this.#shown = { game, appearance, artwork: this.#sprites.artworkOf(game, appearance) };
    if (isAlike) this.#stale?.markSprites();
    else {
      this.#materials = this.#stale = undefined;
      this.#effects = new Effects(appearance.smooth);
      this.#food = new FoodIndex();
    }
    this.#painted = undefined;
  }

  /**
   * Takes the game as it is now: the same one or a copy, at any tick, with the events of its last
   * tick if they are known.
   */
  follow(game: GameView, events: readonly GameEvent[] = []): void {
    const shown = this.#shown;
    if (!shown) return;
    if (events.length) this.#effects.add(events, game, this.#shapes);

    const isSameGame = game === shown.game && game.hostEdits === this.#hostEdits;
    if (isSameGame && game.tick === this.#tick) return;
    if (isSameGame && game.tick === this.#tick + 1) this.#stale?.ticked();
    else if (boardOf(game) === boardOf(shown.game)) this.#stale = undefined;
    else this.show(game, shown.appearance);
    // The next tick may come before the next frame, and its food slides from here.
    if (game.tick === this.#tick) this.#food.update(game);
    shown.game = game;
    this.#tick = game.tick;
    this.#hostEdits = game.hostEdits;
    this.#painted = undefined;
  }

  /** Call after every tick, with its events. */
  ticked(events: readonly GameEvent[]): void {
    // A replay makes its edits along with its ticks, so even this may be a jump.
    if (this.#shown) this.follow(this.#shown.game, events);
  }

  /** Call after an edit. One that the painter is not told of counts as a jump. */
  edited(edit: Edit): void {
    this.#hostEdits++;
    this.#stale?.edited(edit);
    this.#painted = undefined;
  }

  /**
   * Paints what changed, `glide` of the way through the last move. Returns true while a brief
   * effect needs more frames.
   */
  paint(glide: number): boolean {
    this.#progress = glide;
    if (!this.#shown || !this.#room) return false;
    const { game, appearance, artwork } = this.#shown;
    const { smooth, theme } = appearance;
    const effects = this.#effects;
    // A page may have moved its game on, and not said so yet.
    this.follow(game);
    const progress = smooth && game.tick ? glide : 1;
    const moment = `${progress} ${game.status}`;
    // Any drawing makes the browser present the whole canvas again, which is most of a frame's cost.
    if (moment === this.#painted && !effects.needsFrames) return false;

    this.#materials ??= createMaterials(
      this.#canvas,
      this.#room,
      game,
      theme,
      this.#palette,
      artwork,
    );
    if (!this.#materials) return false;
    const food = this.#food;
    const isJump = !this.#stale;
    const stale = (this.#stale ??= new StaleCells(game));
    // Only a mode's changes to cells are acted out.
    const actsOut = smooth && game.options.modes;
    const fresh = new Set(actsOut ? game.changedCells.map(spotOf) : []);
    if (!this.#painted) {
      food.update(game, actsOut ? effects.eventsOf(game) : undefined);
      stale.mark(game.food.filter(({ expiresAt }) => expiresAt));
      stale.markHollows(artwork);
    }
    this.#painted = moment;
    const shapes = (this.#shapes = stale.shapes);
    effects.age(game);
    drawFrame(
      { ...this.#materials, artwork, game, progress, shapes, food, effects, fresh },
      stale,
      isJump,
      smooth,
    );
    return effects.needsFrames;
  }

  readonly #repaint = () => {
    const shown = this.#shown;
    this.#materials = this.#stale = this.#painted = undefined;
    // An image may have loaded, or a function failed.
    if (shown) shown.artwork = this.#sprites.artworkOf(shown.game, shown.appearance);
    this.paint(this.#progress);
  };
}
