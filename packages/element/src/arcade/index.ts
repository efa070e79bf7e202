import { registerMode } from '../index.js';
import { roomMaker } from '../scores/best-scores.js';
import type { Stage } from '../settings/stage.js';
import { addLanguage } from '../text/languages.js';
import { arcadeMaker } from '../view/arcade-port.js';
import { Arcade } from './arcade.js';
import { makeRoomAmongGhosts } from './ghost/best-runs.js';
import { builtInModes } from './looks/index.js';
import { SnakeStage } from './stages/stage-element.js';
import { arcadeTranslations } from './translations.js';
import { arcadeWords } from './words.js';

export * from '../index.js';
export { builtInModes };

for (const [mode, look] of builtInModes) registerMode(mode, look);
addLanguage('en', arcadeWords);
for (const [code, words] of arcadeTranslations) addLanguage(code, words);
roomMaker.set(makeRoomAmongGhosts);
arcadeMaker.set((host) => new Arcade(host));
if (!customElements.get('snake-stage')) customElements.define('snake-stage', SnakeStage);

declare global {
  interface HTMLElementTagNameMap {
    'snake-stage': HTMLElement & Stage;
  }
}
