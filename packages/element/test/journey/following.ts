import { vi } from 'vitest';
import type { SnakeGame } from '../../src/index.js';
import { movesOf } from './run.js';
import runs from './runs.json';

/** Plays a stage's stored run on the tag's own clock, as a person would. It needs `motion="step"`. */
export async function followRun(element: SnakeGame, { name }: { name: string }): Promise<void> {
  const moves = movesOf(runs[name]);
  const turn = () => {
    const move = moves[element.game.tick];
    if (move) element.turn(move);
  };
  element.addEventListener('snake-tick', turn);
  element.start();
  turn();
  await vi.advanceTimersByTimeAsync((moves.length + 1) * element.game.tickMs + 3000);
  element.removeEventListener('snake-tick', turn);
}
