import type { Edit, GameEvent, GameView } from '@snake/core';
import { probeColors } from '../theme/color-probes.js';
import type { Colors } from '../theme/colors.js';
import { themes, type Theme, type ThemeName } from '../theme/themes.js';
import { fit } from './fit.js';
import { Pen } from './pen.js';
import { Scene } from './scene.js';
import { Sprites } from './sprites.js';

/** On cells of fewer pixels than this, shapes fade to smudges, so plain squares stand in. */
const SMALLEST_SHAPED_CELL = 5;

/** How a game is to look, beyond the colours that CSS gives it. */
export interface Appearance {
  theme: ThemeName | 'auto';
  smooth: boolean;
  headSprite?: string;
  bodySprite?: string;
  foodSprite?: string;
}

/**
 * Keeps a canvas showing a game. It fits the canvas in its parent, and repaints by itself when the
 * size, pixel ratio, colours, sprites or context change, with no standing frames or timers.
 */
export class Painter {
  readonly #canvas: HTMLCanvasElement;
  readonly #sprites: Sprites;
  readonly #readColors: () => Colors;
  #connection?: AbortController;
  #box?: DOMRectReadOnly;
  #shown?: { game: GameView; appearance: Appearance };
  #colors?: Colors;
  #scene?: Scene;
  #progress = 1;

  constructor(canvas: HTMLCanvasElement, onError: (attribute: string, url: string) => void) {
    this.#canvas = canvas;
    this.#sprites = new Sprites(this.#repaint, onError);
    this.#readColors = probeColors(canvas, () => {
      if (JSON.stringify(this.#readColors()) !== JSON.stringify(this.#colors)) this.#repaint();
    });
    canvas.style.position = 'absolute';
    canvas.addEventListener('contextrestored', this.#repaint);
  }

  connect(): void {
    this.disconnect();
    const { signal } = (this.#connection = new AbortController());
    const observer = new ResizeObserver(([entry]) => {
      this.#box = entry?.contentRect;
      this.#repaint();
    });
    observer.observe(this.#canvas.parentElement ?? this.#canvas);
    signal.onabort = () => {
      observer.disconnect();
    };
    const watchPixelRatio = () => {
      matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener(
        'change',
        () => {
          watchPixelRatio();
          this.#repaint();
        },
        { once: true, signal },
      );
    };
    watchPixelRatio();
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#box = this.#scene = undefined;
  }

  /** Takes a new game, a seek or a new look. Everything is repainted at the next `paint()`. */
  show(game: GameView, appearance: Appearance): void {
    this.#shown = { game, appearance };
    this.#scene = undefined;
    for (const role of ['head', 'body', 'food'] as const)
      this.#sprites.set(role, appearance[`${role}Sprite`]);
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
    if (!this.#shown || !this.#box) return undefined;
    const { game, appearance } = this.#shown;
    const canvas = this.#canvas;
    const size = fit(canvas, this.#box, game.cols, game.rows);
    if (!size) return undefined;
    const colors = (this.#colors = this.#readColors());
    const translucent = /rgba|\//.test(colors.board);
    // Some devices show a desynchronized canvas as black where it is translucent.
    const context = canvas.getContext('2d', { desynchronized: !translucent });
    if (!context) return undefined;
    canvas.width = size * game.cols;
    canvas.height = size * game.rows;
    // Only colours differ between light and dark, and CSS has chosen those.
    const named = themes[appearance.theme === 'auto' ? 'light' : appearance.theme];
    const theme: Theme =
      size < SMALLEST_SHAPED_CELL ? { ...named, piece: 'block', plain: true } : named;
    return new Scene(
      new Pen(context, size, colors, theme, translucent),
      game,
      this.#sprites.ready,
      appearance.smooth,
    );
  }
}
