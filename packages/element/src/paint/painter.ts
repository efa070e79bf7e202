import type { Cell, Edit, GameEvent, GameView, Status } from '@snake/core';
import type { Connection } from '../page/connection.js';
import { Palette } from '../theme/palette.js';
import { isSameJson } from '../values/sameness.js';
import { areAlike, type Appearance } from './appearance.js';
import { Effects } from './effects.js';
import type { Room } from './fit.js';
import { FoodIndex } from './food-index.js';
import { drawFrame } from './frame.js';
import { boardOf, createMaterials, type Materials } from './materials.js';
import { catchUp, createScene, type Scene, type Subject } from './scene.js';
import type { SnakeShape } from './snake-shape.js';
import { SpriteCache, type OnError } from './sprites.js';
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
  #room?: Room;
  #subject?: Subject;
  /** The snakes of the last frame, which may be those of another copy of the game. */
  #shapes: readonly SnakeShape[] = [];
  /** How far the game had got when it was last followed. */
  #tick = 0;
  #hostEdits = 0;
  #progress = 1;

  // What the next frame can reuse. Dropping one of these drops those after it.
  #materials?: Materials;
  #scene?: Scene;
  /** The game's status on the last frame, while nothing else about it has changed. */
  #painted?: Status;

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
  connect(connection: Connection): void {
    const { view, listen, onClose } = connection;
    const box = this.#canvas.parentElement as Element;
    watchRoom(connection, box, (room) => {
      this.#room = room;
      this.#repaint();
    });
    listen(box, 'contextrestored', this.#repaint, true);
    // A phone that is short of memory wipes the canvases of hidden tabs, and does not say so.
    listen(view.document, 'visibilitychange', this.#repaint);
    onClose(() => (this.#room = this.#materials = this.#scene = undefined));
  }

  /**
   * Takes a game and its look. If either is new, it repaints everything at the next `paint()`. If only
   * `sprites` is new, as a framework may make it on each render, that repaints only the tiles and the food.
   */
  show(game: GameView, appearance: Appearance): void {
    const before = this.#subject;
    const isAlike = game === before?.game && areAlike(appearance, before.appearance);
    if (isAlike && appearance.sprites === before.appearance.sprites) return;
    // Images load even while the board has no room.
    const artwork = this.#sprites.artworkOf(game, appearance);
    if (isAlike) {
      Object.assign(before, { appearance, artwork });
      game.food.forEach((food) => this.#scene?.stale.mark(food));
      if (game.options.modes) this.#scene?.stale.markWhere((x, y) => game.tileAt(x, y));
    } else {
      const effects = new Effects(appearance.smooth);
      this.#subject = { game, appearance, artwork, effects, food: new FoodIndex() };
      this.#materials = this.#scene = undefined;
    }
    this.#painted = undefined;
  }

  /**
   * Takes the game as it is now: the same one or a copy, at any tick, with the events of its last
   * tick if they are known.
   */
  follow(game: GameView, events?: readonly GameEvent[]): void {
    const subject = this.#subject;
    if (!subject) return;
    if (events?.length) subject.effects.add(events, game, this.#shapes, this.#scene?.stale);

    const isSameGame = game === subject.game && game.hostEdits === this.#hostEdits;
    if (isSameGame && game.tick === this.#tick + 1) this.#followCells(game.changedCells, true);
    else if (!isSameGame || game.tick !== this.#tick) {
      this.#scene = undefined;
      if (boardOf(game) !== boardOf(subject.game)) this.show(game, subject.appearance);
      // The next tick may come before the next frame, and its food slides from here.
      if (game.tick === this.#tick) subject.food.update(game);
    } else if (!events?.length) return;
    subject.game = game;
    this.#tick = game.tick;
    this.#hostEdits = game.hostEdits;
    this.#painted = undefined;
  }

  /** Call after every tick, with its events. */
  ticked(events: readonly GameEvent[]): void {
    // A replay makes its edits along with its ticks, so even this may be a jump.
    if (this.#subject) this.follow(this.#subject.game, events);
  }

  /** Call after an edit. One that the painter is not told of counts as a jump. */
  edited(edit: Edit): void {
    this.#hostEdits++;
    this.#painted = undefined;
    this.#followCells('from' in edit ? [edit.from, edit.to] : 'cell' in edit ? [edit.cell] : []);
  }

  /**
   * Paints what changed, `glide` of the way through the last move. Returns true while a brief
   * effect needs more frames.
   */
  paint(glide: number): boolean {
    this.#progress = glide;
    const subject = this.#subject;
    if (!subject || !this.#room) return false;
    const { game, effects } = subject;
    // A page may have moved its game on, and not said so yet.
    this.follow(game);
    const progress = subject.appearance.smooth && game.tick ? glide : 1;
    const isChanged = this.#painted !== game.status;
    // Any drawing makes the browser present the whole canvas again, which is most of a frame's cost.
    if (!isChanged && progress === this.#scene?.progress && !effects.needsFrames) return false;

    this.#materials ??= createMaterials(this.#canvas, this.#room, this.#palette, subject);
    if (!this.#materials) return false;
    const isJump = !this.#scene;
    const scene = (this.#scene ??= createScene(subject, this.#materials));
    this.#shapes = scene.shapes;
    this.#painted = game.status;
    scene.artwork = subject.artwork;
    scene.progress = progress;
    if (isChanged || isJump) catchUp(scene);
    drawFrame(scene, isJump);
    return effects.needsFrames;
  }

  #followCells(changed: readonly (Cell | undefined)[], isTick?: boolean): void {
    const scene = this.#scene;
    if (!scene) return;
    for (const shape of scene.shapes) shape.follow(isTick);
    changed.forEach(scene.stale.mark);
  }

  readonly #repaint = () => {
    const subject = this.#subject;
    this.#materials = this.#scene = undefined;
    // An image may have loaded, or a function failed.
    if (subject) subject.artwork = this.#sprites.artworkOf(subject.game, subject.appearance);
    this.paint(this.#progress);
  };
}
