import type { Game, GameEvent, GameView } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import { LEFT, type Move, type TickReport, type Turn } from './protocol.js';

const bot = createSurvivor();

/** Decides one snake's move on each tick. The server and a page's prediction use the same rule. */
export class Helm {
  constructor(
    readonly player: number,
    /** Whether a bot steers. */
    public isHeld: boolean,
    /** The player's turns that have yet to be played, oldest first. */
    readonly turns: Turn[] = [],
  ) {}

  /** Gives the snake to a bot, until its player turns again. */
  hold(): void {
    this.isHeld = true;
    // A turn that was already waiting would take the snake back for nobody.
    this.turns.length = 0;
  }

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

function removePlayers(game: Game, left: readonly number[]): void {
  // Or else the last of them to be removed would win.
  if (game.snakes.every(({ alive, player }) => !alive || left.includes(player))) {
    game.edit({ type: 'end', status: 'over', reason: LEFT, winner: null });
  }
  for (const player of left) {
    // Each takes one life.
    while (!game.result && game.snakes[player]?.alive)
      game.edit({ type: 'kill', player, reason: LEFT });
  }
}

export function playTick(game: Game, { moves, left }: TickReport): readonly GameEvent[] {
  if (left) removePlayers(game, left);
  for (const [player, direction] of moves) game.turn(direction, player);
  return game.step();
}
