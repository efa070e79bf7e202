import type { GameEvent, ModeContext } from '../../index.js';
import { bitesIn, snakeOf } from '../../mode-kit/index.js';
import { hasRespawned } from './respawns.js';

const DIZZY_MOVES = 6;

export interface Dizziness {
  /** For each player, the moves for which it still cannot steer. */
  movesLeft: number[];
}
export type DizzyContext = ModeContext<Dizziness, never>;

export function startSober({ game, state }: DizzyContext): void {
  state.movesLeft = Array<number>(game.options.players).fill(0);
}

/** Counts each player's dizzy moves down, and starts them afresh at a rotten bite. */
export function countStaggers(
  { game, state, emit }: DizzyContext,
  events: readonly GameEvent[],
): void {
  // The steering does not come back just before a crash.
  state.movesLeft = state.movesLeft.map((left, player) => {
    if (hasRespawned(events, player)) return 0;
    const { alive, direction } = snakeOf(game, player);
    const isCornered = left === 1 && alive && !game.safeMoves(player).includes(direction);
    return isCornered ? 1 : Math.max(0, left - 1);
  });
  for (const { kind, player, cell } of bitesIn(events)) {
    if (kind !== 'rotten') continue;
    state.movesLeft[snakeOf(game, player).player] = DIZZY_MOVES;
    emit('stagger', { player, cell });
  }
}
