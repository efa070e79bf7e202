import { registerMode } from '../index.js';
import { addLanguage } from '../text/languages.js';
import { arcadeMaker } from '../view/arcade-parts.js';
import { Arcade } from './arcade.js';
import { builtInModes } from './looks/index.js';
import { arcadeWords } from './words.js';

export * from '../index.js';
export { builtInModes };

for (const [mode, look] of builtInModes) registerMode(mode, look);
addLanguage('en', arcadeWords);
arcadeMaker.set((element) => new Arcade(element));
