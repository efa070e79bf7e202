import type { Game, GameEvent, GameView } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import type { Move, Turn } from './protocol.js';

const bot = createSurvivor();

/** Decides one snake's move on each tick. The server and a page's prediction use the same rule. */
export class Helm {
  constructor(
    readonly player: number,
    /** Whether a bot steers. It does until the player's next turn. */
    public isHeld: boolean,
    /** The player's turns that have yet to be played, oldest first. */
    readonly turns: Turn[] = [],
  ) {}

  /** The move for the next tick. A turn waits for its tick, and a late one is played at once. */
  takeMove(game: GameView): Move | undefined {
    const { player, turns } = this;
    const [turn] = turns;
    if (turn && turn.tick <= game.tick + 1) {
      turns.shift();
      this.isHeld = false;
      return [player, turn.direction, turn.tick];
    }
    const snake = game.snakes[player];
    const direction = this.isHeld && snake?.alive && bot(game, player);
    return direction && direction !== snake.direction ? [player, direction] : undefined;
  }
}

export function playMoves(game: Game, moves: readonly Move[]): readonly GameEvent[] {
  for (const [player, direction] of moves) game.turn(direction, player);
  return game.step();
}
