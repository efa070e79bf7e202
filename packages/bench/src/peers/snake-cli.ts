import { createRequire } from 'node:module';
import type { Direction } from '@snake/core';
import { cycleDirection } from '../core/cycle.js';
import type { Contender } from '../measure.js';

interface CliGame {
  printer: { print(): void };
  snake: { x: number; y: number; body: unknown[] };
  reset(): void;
  setSnakeMoveDirection(direction: Direction): void;
  tick(): void;
  isGameOver(): boolean;
}

const SIDE = 20;
const FINAL_LENGTH = 200;

/** Its y axis points up. */
const flipped = { up: 'down', down: 'up', left: 'left', right: 'right' } as const;

/** snake-cli-ts is a terminal game, not an engine. This runs it on 20x20 with its printing removed. */
export function snakeCliGames(): Contender {
  Object.assign(process.stdin, { setRawMode: () => process.stdin });
  Object.assign(process.stdout, { columns: 2 * SIDE + 4, rows: SIDE + 2 });
  const load = createRequire(import.meta.url);
  const module = load('snake-cli-ts/lib/core/SnakeGame.js') as { default: new () => CliGame };
  process.stdin.destroy();

  return () => {
    const game = new module.default();
    game.printer.print = () => undefined;
    game.reset();
    return () => {
      let ticks = 0;
      for (; game.snake.body.length < FINAL_LENGTH; ticks++) {
        game.setSnakeMoveDirection(flipped[cycleDirection(game.snake, SIDE)]);
        game.tick();
        if (game.isGameOver()) throw new Error('snake-cli-ts crashed');
      }
      return ticks;
    };
  };
}
