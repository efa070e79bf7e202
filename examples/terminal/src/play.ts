import type { Key } from 'node:readline';
import { createGame, type Direction, type GameOptions } from '@snake/core';
import { picture, sizeOf } from './picture.js';
import { openTerminal, show } from './terminal.js';

const steering: Record<string, Direction> = {
  ...{ up: 'up', left: 'left', down: 'down', right: 'right' },
  ...{ w: 'up', a: 'left', s: 'down', d: 'right' },
};

/** Plays game after game, until the player quits. */
export function play(options: GameOptions): void {
  let game = createGame(options);
  let best = 0;
  let timer: NodeJS.Timeout | undefined;

  /** Draws the game, and keeps a timer running only while it is in play. */
  function update(): void {
    const [columns, rows] = sizeOf(game);
    const fits = process.stdout.columns >= columns && process.stdout.rows >= rows;
    if (!fits) game.pause();
    best = Math.max(best, game.score);
    show(fits ? picture(game, best) : [`Enlarge the window to ${columns}x${rows}. Q quits.`]);

    if (game.status === 'playing') timer ??= setInterval(tick, game.tickMs);
    else {
      clearInterval(timer);
      timer = undefined;
    }
  }

  function tick(): void {
    game.step();
    update();
  }

  function press({ name = '', ctrl }: Key): void {
    if (name === 'q' || (ctrl && name === 'c')) process.exit();
    const direction = ctrl ? undefined : steering[name];
    if (!direction && name !== 'space') return;

    if (!direction && game.result) game = createGame(options);
    if (!direction && game.status === 'playing') game.pause();
    else {
      // Each of these does nothing where it does not apply.
      game.start();
      game.resume();
    }
    if (direction) game.turn(direction);
    update();
  }

  openTerminal(press, update);
  update();
}
