export type { Bot } from './bot.js';
export { createGreedy } from './greedy.js';
export { createSurvivor } from './survivor.js';
