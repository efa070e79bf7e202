import { ensureChromium } from '../browsers/ensure.js';

console.log(`Browser: ${ensureChromium()}`);
