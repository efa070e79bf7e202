export { SnakeGame } from './snake-game.js';
export type {
  SnakeEatDetail,
  SnakeEndDetail,
  SnakeErrorDetail,
  SnakeEventMap,
  SnakeLevelDetail,
  SnakeStatusDetail,
} from './events.js';
export type { KeySet } from './input/keyboard.js';
export type { Labels } from './text/labels.js';
export type { ThemeName } from './theme/themes.js';
