export { SnakeGame } from './snake-game.js';
export type {
  SnakeEatDetail,
  SnakeEndDetail,
  SnakeErrorDetail,
  SnakeEventMap,
  SnakeLevelDetail,
  SnakeModeDetail,
  SnakeMuteDetail,
  SnakeStatusDetail,
  SnakeTickDetail,
  SnakeTurnDetail,
} from './events/event-map.js';
export type { AttachOptions } from './drivers/attached.js';
export type { Look, Sprite } from './modes/look.js';
export { registerMode } from './modes/registry.js';
export type { KeySet } from './settings/key-sets.js';
export type { Stage } from './settings/stage.js';
export type { Label, Labels } from './text/labels.js';
export type { ThemeName } from './theme/themes.js';
