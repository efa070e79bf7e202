import { parseArgs } from 'node:util';
import { createGame, type GameOptions, type Maze } from '@snake/core';

export const usage = 'Options: --seed TEXT  --maze NAME  --tick MS  --wrap';

/** The rules that the command line asks for. Throws if it asks for something impossible. */
export function readOptions(): GameOptions {
  const { values } = parseArgs({
    options: {
      seed: { type: 'string' },
      maze: { type: 'string' },
      tick: { type: 'string', default: '125' },
      wrap: { type: 'boolean' },
    },
  });
  const options = {
    cols: 30,
    rows: 18,
    seed: values.seed,
    maze: values.maze?.toLowerCase() as Maze | undefined,
    tickMs: Number(values.tick.replace(/ms$/i, '')),
    wrap: values.wrap,
  };
  // The core checks the values, and its errors say what is allowed.
  createGame(options);
  return options;
}
