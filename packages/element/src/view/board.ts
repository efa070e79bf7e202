import type { Edit, GameEvent, GameView } from '@snake/core';
import { report } from '../events.js';
import { Painter } from '../paint/painter.js';
import type { Session } from '../play/session.js';
import type { SnakeProperties } from '../settings/properties.js';

/** Joins the rendered canvas to the painter, and gives the layout the board's shape. */
export class Board {
  readonly #host: SnakeProperties;
  #painter?: Painter;
  #game?: GameView;
  #look = '';
  #signal?: AbortSignal;

  constructor(host: SnakeProperties) {
    this.#host = host;
  }

  /** The canvas's box, if it is laid out for `grid-size="fill"`. */
  readonly box = (): Element | undefined => this.#find('.fill .canvas');

  readonly paint = (progress: number): boolean => this.#painter?.paint(progress) ?? false;

  readonly edited = (edit: Edit): void => this.#painter?.edited(edit);

  ticked(events: readonly GameEvent[]): void {
    this.#painter?.ticked(events);
  }

  /** Call after each render, with the signal of the element's connection. */
  show(session: Session, signal?: AbortSignal): void {
    const { game, settings, isSmooth } = session;
    const host = this.#host;
    const canvas = this.#find('canvas') as HTMLCanvasElement;
    const painter = (this.#painter ??= new Painter(canvas, (attribute, url) => {
      report(
        host,
        attribute,
        url,
        `${attribute}="${url}" is ignored: expected an image that loads`,
      );
    }));

    if (signal && signal !== this.#signal && !signal.aborted) {
      this.#signal = signal;
      const observer = new ResizeObserver(() => {
        if (this.box() || session.settings.autostart) host.requestUpdate();
      });
      observer.observe(host);
      // The page's length decides whether a game that began by itself takes swipes.
      observer.observe(document.documentElement);
      painter.connect();
      signal.addEventListener('abort', () => {
        observer.disconnect();
        painter.disconnect();
      });
    }

    const { theme, headSprite, bodySprite, foodSprite, lingerMs } = settings;
    const appearance = { theme, smooth: isSmooth, headSprite, bodySprite, foodSprite };
    const look = JSON.stringify([appearance, lingerMs]);
    if (game === this.#game && look === this.#look) return;
    this.#game = game;
    this.#look = look;
    // Set from script, because a strict content security policy refuses style attributes.
    const style = this.#find('.box')?.style;
    style?.setProperty('--_ratio', `${game.cols / game.rows}`);
    style?.setProperty('--_linger', `${lingerMs}ms`);
    painter.show(game, appearance);
  }

  #find(selector: string): HTMLElement | undefined {
    return this.#host.shadowRoot?.querySelector<HTMLElement>(selector) ?? undefined;
  }
}
