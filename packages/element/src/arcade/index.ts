import { registerMode } from '../index.js';
import { roomMaker } from '../scores/best-scores.js';
import type { Stage } from '../settings/stage.js';
import type { Label } from '../text/labels.js';
import { addLanguage } from '../text/languages.js';
import { arcadeMaker } from '../view/arcade-port.js';
import { Arcade } from './arcade.js';
import { makeRoomAmongGhosts } from './ghost/best-runs.js';
import { builtInModes, modesWithLooks } from './looks/index.js';
import { modeWords } from './looks/words.js';
import { SnakeStage } from './stages/stage-element.js';
import { arcadeWords } from './words.js';

export * from '../index.js';
export { builtInModes };

/** Adds each column of a table as a language. */
function addColumns(table: Record<string, readonly Label[]>, codes: readonly string[]): void {
  const rows = Object.entries(table);
  for (const [column, code] of codes.entries())
    addLanguage(code, Object.fromEntries(rows.map(([name, row]) => [name, row[column]])));
}

for (const [mode, look] of modesWithLooks) registerMode(mode, look);
addColumns(arcadeWords, ['en', 'tr', 'hi', 'zh']);
addColumns(modeWords, ['tr', 'hi', 'zh']);
roomMaker.set(makeRoomAmongGhosts);
arcadeMaker.set((host) => new Arcade(host));
if (!customElements.get('snake-stage')) customElements.define('snake-stage', SnakeStage);

declare global {
  interface HTMLElementTagNameMap {
    'snake-stage': HTMLElement & Stage;
  }
}
