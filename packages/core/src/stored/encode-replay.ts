import { refuse } from '../check/error.js';
import type { GameView } from '../types/game.js';

/** A game so far, as a short URL-safe text: its options, and its turns and edits by tick. */
export function encodeReplay(game: GameView): string {
  // Through the public snapshot, so that it also takes a game from another copy of the core.
  return (
    game.snapshot().replay || refuse('game', 'has no replay: it is from a snapshot with no seed')
  );
}
