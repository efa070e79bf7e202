import type { GameView } from '@snake/core';
import { rankOf } from '../../scores/rank.js';

/** How well a run has done. */
export interface Feat {
  readonly rank: number;
  /** How long it took, if it reached a target score. */
  readonly wonInMs?: number;
}

/** That of a game's first snake. */
export function featOf(game: GameView): Feat {
  const hasWon = game.result?.reason === 'target' && game.result.winner === 0;
  return { rank: rankOf(game, game.snakes[0]), wonInMs: hasWon ? game.elapsedMs : undefined };
}

/** No run scores past a target, so there the quicker is the better. */
export function beats(feat: Feat, { rank, wonInMs = Infinity }: Feat = { rank: 0 }): boolean {
  return feat.rank > rank || (feat.rank === rank && (feat.wonInMs ?? Infinity) < wonInMs);
}
