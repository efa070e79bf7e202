export { directions } from './board/heading.js';
export { SnakeError, type ErrorCode } from './check/error.js';
export { askBots, type Answer } from './game/ask-bots.js';
export { createGame } from './game/game.js';
export { createHiddenGame, type HiddenGame } from './game/hide-seed.js';
export { viewOf } from './game/view.js';
export { mazes } from './options/mazes.js';
export { checkMode, defineMode } from './options/modes.js';
export { presets, type PresetName } from './options/presets.js';
export { validateOptions } from './options/validate.js';
export { encodeReplay } from './stored/encode-replay.js';
export { loadReplay, loadReplayInSlices } from './stored/load-replay.js';
export { restoreGame } from './stored/restore-game.js';
export { verifyReplay } from './stored/verify-replay.js';

export type { Bot } from './types/bot.js';
export type { Edit } from './types/edit.js';
export type { BuiltInReason, GameEvent, Reason, Result } from './types/events.js';
export type { AdvanceOptions, Food, Game, GameView, SnakeView, Status } from './types/game.js';
export type { Cell, CellContent, Direction, Segment } from './types/geometry.js';
export type {
  EarlierVersion,
  Mode,
  ModeContext,
  Move,
  MoveVerdict,
  ReadingContext,
  TileKind,
} from './types/mode.js';
export type {
  FoodKind,
  GameOptions,
  Maze,
  ResolvedFoodKind,
  ResolvedOptions,
  SpeedUp,
} from './types/options.js';
export type {
  LoadOptions,
  Playback,
  Refusal,
  Snapshot,
  Verdict,
  VerifyOptions,
} from './types/stored.js';
