// A run is a list of turns, each as the ticks since the last one and a letter: `4d2r`.
import { directions, type Direction } from '@snake/core';

/** A turn for each tick. With none, the snake goes straight on. */
export type Moves = (Direction | undefined)[];

export const movesOf = (run: string): Moves =>
  [...run.matchAll(/(\d+)(\w)/g)].flatMap(([, ticks, letter]) => [
    ...Array<undefined>(+ticks - 1),
    directions.find(([first]) => first === letter),
  ]);

export const runOf = (moves: Moves): string =>
  moves
    .map((move) => move?.[0] ?? '-')
    .join('')
    .replace(/-+$/, '')
    .replace(/(-*)(\w)/g, (_, waits, letter) => `${waits.length + 1}${letter}`);
