import type { Game } from '@snake/core';
import type { SnakeGame } from '@snake/element';
import { cycleDirection } from '../../core/cycle.js';
import { embed, painted } from './embed.js';
import { grownGame } from './grow.js';

let element: SnakeGame;
let game: Game;

/** Attaches a game whose snake covers a quarter of the board. */
export async function prepare({ side, motion }: { side: number; motion: string }): Promise<void> {
  document.body.replaceChildren();
  element = embed(document.body, 600, { motion });
  game = grownGame(side, side ** 2 / 4);
  element.attach(game);
  await painted();
}

/** Shows a tick a frame. With `rollback`, each is played on a new copy, which repaints in full. */
export async function play({ ticks, rollback }: { ticks: number; rollback: boolean }) {
  for (let i = 0; i < ticks; i++) {
    if (rollback) element.attach((game = game.clone()));
    for (const { head } of game.snakes) game.turn(cycleDirection(head, game.cols));
    element.present(game.step());
    await painted();
  }
  if (element.game.result || element.game.tick !== game.tick) throw new Error('The game stopped');
}
