import type { Cell, GameEvent, GameView, Segment } from '../../index.js';
import { FAIR_MOVES, snakeOf } from '../../mode-kit/index.js';

/** Whether a snake has lost a life and come back, among a tick's events. */
export const hasRespawned = (events: readonly GameEvent[], player: number): boolean =>
  events.some((event) => event.type === 'respawn' && event.player === player);

/**
 * The head and the first moves straight on of each snake that has just come back. With no other room
 * it comes back on tiles, and only their mode can make those harmless.
 */
export function runwaysIn(game: GameView, events: readonly GameEvent[]): Segment[] {
  const cells = [];
  for (const event of events) {
    if (event.type !== 'respawn') continue;
    const { head, direction } = snakeOf(game, event.player);
    let cell: Cell | undefined = head;
    for (let moves = 0; cell && moves <= FAIR_MOVES; moves++) {
      cells.push({ x: cell.x, y: cell.y, direction });
      cell = game.neighbor(cell, direction);
    }
  }
  return cells;
}
