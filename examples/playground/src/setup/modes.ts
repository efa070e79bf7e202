import { createGame, SnakeError, type Mode } from '@snake/core';
import * as builtIn from '@snake/core/modes';

const modes = new Map<string, Mode>(Object.entries(builtIn));

export const modeNames = [...modes.keys()].sort();

function combine(...names: string[]): boolean {
  try {
    createGame({ modes: names.flatMap((name) => modes.get(name) ?? []) });
    return true;
  } catch (error) {
    if (error instanceof SnakeError) return false;
    throw error;
  }
}

const clashes = new Map<string, string[]>();

/** The modes that the core refuses to play with this one. */
export function clashesOf(name: string): string[] {
  const found =
    clashes.get(name) ?? modeNames.filter((other) => other !== name && !combine(name, other));
  clashes.set(name, found);
  return found;
}
