import { registerMode } from '../index.js';
import { builtInModes } from './looks/index.js';

export * from '../index.js';

for (const [mode, look] of builtInModes) registerMode(mode, look);
