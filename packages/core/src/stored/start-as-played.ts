import { SnakeError } from '../check/error.js';
import type { World } from '../engine/state/world.js';
import { modesNamed } from '../formats/header.js';
import { readReplay } from '../formats/read-replay.js';
import { startGame } from '../game/game.js';
import { labelOf } from '../options/modes.js';
import { checkOptions } from '../options/schema.js';
import type { Game } from '../types/game.js';
import type { Mode } from '../types/mode.js';
import type { GameOptions } from '../types/options.js';

/**
 * Starts a server's own game, with each mode in the version that a text names. For a text that names
 * no such game it starts the oldest versions, which the text then fails to match.
 */
export function startAsPlayed(text: unknown, options: GameOptions): [World, Game] {
  const { modes = [] } = checkOptions(options);
  const start = (labels: readonly string[]) =>
    startGame({ ...options, modes: modesNamed(labels, modes) });
  try {
    const { labels } = readReplay(text, Infinity);
    if (labels.length === modes.length) return start(labels);
  } catch (error) {
    if (!(error instanceof SnakeError)) throw error;
  }
  const versions = (mode: Mode): number[] =>
    [mode, ...(mode.earlier ?? [])].map(({ version }) => version);
  return start(modes.map((mode) => labelOf({ ...mode, version: Math.min(...versions(mode)) })));
}
