import type { Edit, GameEvent, GameView } from '@snake/core';
import type { Colors } from '../theme/colors.js';
import { Palette } from '../theme/palette.js';
import { themes, type Theme } from '../theme/themes.js';
import { fit, type Room } from './fit.js';
import { Layers } from './layers.js';
import { Pen, SMALLEST_SHAPED_CELL } from './pen.js';
import { Scene } from './scene.js';
import { Sprites, type OnError } from './sprites.js';
import { drawBoard } from './terrain.js';
import { wardrobeOf, type Appearance } from './wardrobe.js';
import { watchRoom } from './watch-room.js';

/**
 * Keeps a canvas showing a game. It fits the canvas in its parent, and repaints by itself when the
 * size, scale, colours, sprites or context change, with no standing frames or timers.
 */
export class Painter {
  readonly #canvas: HTMLCanvasElement;
  readonly #sprites: Sprites;
  readonly #palette: Palette;
  /** The canvases that lie on the board's, for looks that `draw`. */
  readonly #layers: HTMLCanvasElement[] = [];
  #connection?: AbortController;
  #room?: Room;
  #shown?: { game: GameView; appearance: Appearance };
  #colors?: Colors;
  #scene?: Scene;
  #progress = 1;

  constructor(canvas: HTMLCanvasElement, onError: OnError) {
    this.#canvas = canvas;
    this.#sprites = new Sprites(this.#repaint, onError);
    this.#palette = new Palette(canvas, () => {
      if (JSON.stringify(this.#palette.read()) !== JSON.stringify(this.#colors)) this.#repaint();
    });
    canvas.style.position = 'absolute';
    canvas.addEventListener('contextrestored', this.#repaint);
  }

  /** Call each time that the canvas is put in a document. */
  connect(): void {
    this.disconnect();
    const { signal } = (this.#connection = new AbortController());
    const canvas = this.#canvas;
    watchRoom(canvas.parentElement ?? canvas, signal, (room) => {
      this.#room = room;
      this.#repaint();
    });
    // A phone that is short of memory wipes the canvases of hidden tabs, and does not say so.
    canvas.ownerDocument.addEventListener('visibilitychange', this.#repaint, { signal });
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#room = this.#scene = undefined;
  }

  /** Takes a new game, a seek or a new look. Everything is repainted at the next `paint()`. */
  show(game: GameView, appearance: Appearance): void {
    this.#shown = { game, appearance };
    this.#scene = undefined;
    // Images load even while the board has no room.
    wardrobeOf(appearance, this.#sprites);
  }

  /**
   * Takes the game as it is now: the same one or another, at any tick, with the events of its last
   * tick if they are known. On a board like the last, the next `paint()` repaints only what differs.
   */
  follow(game: GameView, events: readonly GameEvent[] = []): void {
    if (!this.#shown) return;
    this.#shown.game = game;
    if (this.#scene?.suits(game)) this.#scene.follow(game, events);
    else this.#scene = undefined;
  }

  /** Call after every tick, with its events. */
  ticked(events: readonly GameEvent[]): void {
    if (this.#shown) this.follow(this.#shown.game, events);
  }

  /** Call after an edit. One that the painter is not told of costs a search of the board. */
  edited(edit: Edit): void {
    this.#scene?.edited(edit);
  }

  /**
   * Paints what changed, `progress` of the way through the last move. Returns true while a brief
   * effect needs more frames.
   */
  paint(progress: number): boolean {
    this.#progress = progress;
    return (this.#scene ??= this.#createScene())?.paint(progress) ?? false;
  }

  readonly #repaint = () => {
    this.#scene = undefined;
    this.paint(this.#progress);
  };

  #createScene(): Scene | undefined {
    if (!this.#shown || !this.#room) return undefined;
    const { game, appearance } = this.#shown;
    const canvas = this.#canvas;
    const colors = (this.#colors = this.#palette.read());
    for (const layer of this.#layers.splice(0)) layer.remove();
    const size = fit(canvas, this.#room, game.cols, game.rows);
    const context = size ? canvas.getContext('2d') : undefined;
    if (!context) return undefined;
    canvas.width = size * game.cols;
    canvas.height = size * game.rows;
    // Only colours differ between light and dark, and CSS has chosen those.
    const named = themes[appearance.theme === 'auto' ? 'light' : appearance.theme];
    const theme: Theme =
      size < SMALLEST_SHAPED_CELL ? { ...named, piece: 'block', plain: true } : named;
    const { density } = this.#room;
    const board = new Pen(context, size, density, colors, theme);
    const wardrobe = wardrobeOf(appearance, this.#sprites);
    const addLayer = () => new Pen(this.#addLayer(), size, density, colors, theme, true);
    drawBoard(board, game.cols, game.rows);
    const layers = new Layers(board, game, wardrobe, addLayer);
    return new Scene(layers, game, wardrobe, appearance.smooth);
  }

  #addLayer(): CanvasRenderingContext2D {
    const layer = this.#canvas.cloneNode() as HTMLCanvasElement;
    layer.addEventListener('contextrestored', this.#repaint);
    (this.#layers.at(-1) ?? this.#canvas).after(layer);
    this.#layers.push(layer);
    return layer.getContext('2d') as CanvasRenderingContext2D;
  }
}
