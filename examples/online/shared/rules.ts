import { createGame, SnakeError, type GameOptions } from '@snake/core';
import * as builtIn from '@snake/core/modes';

export const TICK_MS = 125;
export const COUNTDOWN_MS = 3000;
export const MIN_SEATS = 2;
export const MAX_SEATS = 4;
export const MAX_MODES = 3;
export const LIVES_CHOICES = [1, 3, 5] as const;

export const allModes = Object.values(builtIn);

/** What a room chooses for a round. People have the first snakes, and bots the rest. */
export interface Setup {
  readonly people: number;
  readonly bots: number;
  readonly modes: readonly string[];
  readonly lives: number;
}

/** Nobody should have to wait for a round that only bots play. */
export const canStart = ({ people, bots }: Setup): boolean =>
  people > 0 && people + bots >= MIN_SEATS;

/** The rules that the server plays and the page verifies. */
export const rulesOf = ({ people, bots, modes, lives }: Setup): GameOptions => ({
  cols: 22,
  rows: 22,
  food: 3,
  tickMs: TICK_MS,
  maxMs: 3 * 60_000,
  lives,
  headOn: 'longer',
  players: people + bots,
  // Nobody should have to wait for the bots to finish.
  endWith: people ? [...Array(people).keys()] : undefined,
  modes: allModes.filter(({ name }) => modes.includes(name)),
});

/** The modes after the host has pressed one. */
export const toggled = (modes: readonly string[], name: string): string[] =>
  modes.includes(name) ? modes.filter((other) => other !== name) : [...modes, name];

/** Whether the host may pick these modes together. */
export function canCombine(modes: readonly string[]): boolean {
  const rules = rulesOf({ people: MAX_SEATS, bots: 0, modes, lives: 1 });
  if (modes.length > MAX_MODES || rules.modes?.length !== modes.length) return false;
  try {
    createGame(rules);
    return true;
  } catch (error) {
    if (error instanceof SnakeError) return false;
    throw error;
  }
}
