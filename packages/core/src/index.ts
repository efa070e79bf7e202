export { directions } from './board/heading.js';
export { SnakeError, type ErrorCode } from './error.js';
export { createGame } from './game/game.js';
export { mazes } from './options/mazes.js';
export { presets, type PresetName } from './options/presets.js';
export { encodeReplay } from './stored/encode-replay.js';
export { loadReplay } from './stored/load-replay.js';
export { restoreGame } from './stored/restore-game.js';
export { verifyReplay } from './stored/verify-replay.js';

export type { Edit } from './types/edit.js';
export type { GameEvent, Reason, Result } from './types/events.js';
export type { AdvanceOptions, Food, Game, GameView, SnakeView, Status } from './types/game.js';
export type { Cell, CellContent, Direction, Segment } from './types/geometry.js';
export type {
  FoodKind,
  GameOptions,
  Maze,
  ResolvedFoodKind,
  ResolvedOptions,
  SpeedUp,
} from './types/options.js';
export type { LoadOptions, Playback, Refusal, Snapshot, Verdict } from './types/stored.js';
