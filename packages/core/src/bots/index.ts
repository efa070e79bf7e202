export { askBots } from '../index.js';
export { evaluate } from './evaluate.js';
export { createGreedy } from './greedy.js';
export { whyUnsolvable } from './solver/rules.js';
export { createSolver } from './solver/solver.js';
export { summarize } from './statistics.js';
export { createSurvivor } from './survivor/survivor.js';

export type { Answer } from '../index.js';
export type { Bot } from '../types/bot.js';
export type { EvaluateOptions, Evaluation, PlayerReport } from './evaluate.js';
export type { Fault, Outcome, PlayerOutcome } from './match.js';
export type { Statistics } from './statistics.js';
