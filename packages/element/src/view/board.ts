import type { Edit, GameEvent, GameView } from '@snake/core';
import { Controller, type View } from '../controllers/controller.js';
import { report } from '../events/dispatch.js';
import type { Draw } from '../modes/drawing.js';
import { looksOf } from '../modes/registry.js';
import { Painter } from '../paint/painter.js';
import { driverOf, isSmooth } from '../store/state.js';

/** Joins the rendered canvas to the painter, and gives the layout the board's shape. */
export class BoardController extends Controller {
  /**
   * Drawings of this element's own, such as the arcade's ghost. Each is called on every frame as a
   * look's `draw` is, with or without modes. Assign a list and call the host's `requestUpdate()`.
   * Other functions repaint the whole board, so keep the same ones and change what they read. A
   * list that is not empty costs a second canvas.
   */
  overlays: readonly Draw<undefined>[] = [];
  #painter?: Painter;
  #game?: GameView;
  #look: unknown[] = [];
  #shape = '';
  /** Set from joining a page until the canvas is there to be watched. */
  #onCanvas?: (painter: Painter, box: Element) => void;

  protected connect(view: View, signal: AbortSignal): void {
    const observer = new view.ResizeObserver(() => this.measure());
    this.#onCanvas = (painter, box) => {
      observer.observe(box);
      painter.connect();
    };
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.#onCanvas = undefined;
      this.#painter?.disconnect();
    });
  }

  /** Reports the room that `grid-size="fill"` has. */
  measure(): void {
    if (this.store.state.settings.gridSize !== 'fill') return;
    const { clientWidth: width, clientHeight: height } = this.#find('canvas')?.parentElement ?? {};
    this.store.send('measured', width && height ? { width, height } : undefined);
  }

  /** Paints the game as it stands. Returns true while an effect needs more frames. */
  paint(): boolean {
    const { state } = this.store;
    return this.#painter?.paint(isSmooth(state) ? driverOf(state).progress : 1) ?? false;
  }

  ticked(events: readonly GameEvent[]): void {
    this.#painter?.ticked(events);
  }

  edited(edit: Edit): void {
    this.#painter?.edited(edit);
  }

  jumped(game: GameView, events?: readonly GameEvent[]): void {
    if (this.#game) this.#game = game;
    this.#painter?.follow(game, events);
  }

  hostUpdated(): void {
    const { host } = this;
    const canvas = this.#find('canvas') as HTMLCanvasElement;
    const painter = (this.#painter ??= new Painter(canvas, (...mistake) =>
      report(host, ...mistake),
    ));
    this.#onCanvas?.(painter, canvas.parentElement ?? canvas);
    this.#onCanvas = undefined;

    const { state } = this.store;
    const { game } = driverOf(state);
    const { theme, headSprite, bodySprite, foodSprite, sprites, lingerMs } = state.settings;
    const shape = `${game.cols / game.rows} ${lingerMs}`;
    if (shape !== this.#shape) {
      // Set from script, because a strict content security policy refuses style attributes.
      const style = this.#find('.box')?.style;
      style?.setProperty('--_ratio', `${game.cols / game.rows}`);
      style?.setProperty('--_linger', `${lingerMs}ms`);
    }
    const looks = looksOf(game);
    const { overlays } = this;
    const appearance = {
      theme,
      smooth: isSmooth(state),
      headSprite,
      bodySprite,
      foodSprite,
      sprites,
    };
    const look = [...Object.values(appearance), ...looks, ...overlays];
    const isSameLook =
      look.length === this.#look.length && look.every((each, i) => each === this.#look[i]);
    if (game !== this.#game || !isSameLook) painter.show(game, { ...appearance, looks, overlays });
    [this.#game, this.#look, this.#shape] = [game, look, shape];
  }

  #find(selector: string): HTMLElement | undefined {
    return this.host.shadowRoot?.querySelector<HTMLElement>(selector) ?? undefined;
  }
}
