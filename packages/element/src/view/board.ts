import type { Edit, GameEvent, GameView } from '@snake/core';
import type { Report } from '../events/dispatch.js';
import type { Draw } from '../modes/drawing.js';
import { looksOf } from '../modes/registry.js';
import type { Connection } from '../page/connection.js';
import { Painter } from '../paint/painter.js';
import type { Situation } from '../phase/situation.js';
import { isSmooth } from '../phase/time.js';

/** Joins the rendered canvas to the painter. */
export class Board {
  /** Whether the game has changed since the last paint, other than by a tick of the clock's. */
  isStale = false;
  #painter?: Painter;

  connect(connection: Connection, report: Report): void {
    this.#painter ??= new Painter(connection.find('canvas') as HTMLCanvasElement, report);
    this.#painter.connect(connection);
  }

  /** Call after each render. */
  show(situation: Situation, overlays: readonly Draw<undefined>[] = []): void {
    const { game } = situation.driver;
    const smooth = isSmooth(situation);
    this.#painter?.show(game, { ...situation.settings, smooth, looks: looksOf(game), overlays });
  }

  /** Paints the game as it stands. Returns true while an effect needs more frames. */
  paint(situation: Situation): boolean {
    this.isStale = false;
    return this.#painter?.paint(isSmooth(situation) ? situation.driver.progress : 1) ?? false;
  }

  ticked(events: readonly GameEvent[]): void {
    this.#painter?.ticked(events);
  }

  edited(edit: Edit): void {
    this.isStale = true;
    this.#painter?.edited(edit);
  }

  jumped(game: GameView, events?: readonly GameEvent[]): void {
    this.isStale = true;
    this.#painter?.follow(game, events);
  }
}
