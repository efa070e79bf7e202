import { createSpinner, createWanderer } from '@snake/contest';
import type { Bot } from '@snake/core';
import { createGreedy, createSurvivor } from '@snake/core/bots';

export interface Rival {
  readonly name: string;
  readonly habit: string;
  readonly bot: Bot;
}

/** The built-in bots, weakest first. */
export const rivals: readonly [Rival, ...Rival[]] = [
  { name: 'Spinner', habit: 'Goes in circles', bot: createSpinner() },
  { name: 'Wanderer', habit: 'Random but safe', bot: createWanderer() },
  { name: 'Greedy', habit: 'Rushes at food', bot: createGreedy() },
  { name: 'Survivor', habit: 'Plans ahead', bot: createSurvivor() },
];
