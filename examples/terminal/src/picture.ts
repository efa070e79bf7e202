import { styleText } from 'node:util';
import type { CellContent, Direction, GameView, Reason, Status } from '@snake/core';

// Two characters side by side make a square cell.
const cells: Record<CellContent, string> = {
  empty: styleText('gray', ' ·'),
  snake: styleText('green', '██'),
  food: styleText(['bold', 'redBright'], '()'),
  wall: styleText('blue', '▒▒'),
  portal: styleText('cyan', '<>'),
};
const eyes: Record<Direction, string> = { up: "''", right: ' :', down: '..', left: ': ' };

const hints: Record<Status, string> = {
  ready: 'Arrows or WASD to start',
  playing: 'Space pauses',
  paused: 'Paused. Space resumes',
  over: 'Space plays again',
  won: 'Space plays again',
};
const endings: Partial<Record<Reason, string>> = {
  wall: 'You hit the wall. ',
  self: 'You bit yourself. ',
  filled: 'You filled the board! ',
};

function cell(game: GameView, x: number, y: number): string {
  const [snake] = game.snakes;
  if (snake?.head.x !== x || snake.head.y !== y) return cells[game.cellAt(x, y)];
  return styleText(['inverse', snake.alive ? 'greenBright' : 'redBright'], eyes[snake.direction]);
}

/** The columns and rows that `picture` takes. */
export const sizeOf = (game: GameView): [number, number] => [game.cols * 2 + 2, game.rows + 4];

/** The whole screen, as lines of text. */
export function picture(game: GameView, best: number): string[] {
  const edge = '─'.repeat(game.cols * 2);
  const rows = Array.from({ length: game.rows }, (_, y) =>
    Array.from({ length: game.cols }, (_, x) => cell(game, x, y)).join(''),
  );
  const ending = (game.result && endings[game.result.reason]) ?? '';
  return [
    ` ${styleText('bold', `Score ${game.score}`)}   Best ${best}`,
    `╭${edge}╮`,
    ...rows.map((row) => `│${row}│`),
    `╰${edge}╯`,
    ` ${styleText('bold', ending)}${hints[game.status]}. Q quits.`,
  ];
}
