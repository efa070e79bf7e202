import type { GameView } from '@snake/core';

/** What a snake has achieved, or a stored record. */
export interface Best {
  readonly score: number;
  readonly eaten: number;
}

export const isPaced = ({ options }: GameView): boolean => options.scoring === 'pace';

/** The figure that ranks a snake or a record: its score or, under pace scoring, its foods. */
export const rankOf = (game: GameView, entry?: Best): number =>
  entry?.[isPaced(game) ? 'eaten' : 'score'] ?? 0;
