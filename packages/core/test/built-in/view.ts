import type { Cell, GameView } from '@snake/core';
import { cellsOf } from '../support/observe.js';
import { draw } from '../support/picture.js';

const signs = {
  'arrow-up': '↑',
  'arrow-right': '→',
  'arrow-down': '↓',
  'arrow-left': '←',
  'blast-zone': '!',
  closing: '!',
  'cracked-stone': '%',
  crate: 'C',
  fire: 'F',
  'gate-horizontal': '=',
  'gate-vertical': 'H',
  key: 'k',
  'lit-mine': 'M',
  lock: 'L',
  mark: '+',
  mine: 'm',
  spike: 'X',
  'spike-bud': ',',
  stone: 'O',
};

/** The cells whose tile's name starts with some text. */
export const tilesOf = (game: GameView, name: string): Cell[] =>
  cellsOf(game).filter(({ x, y }) => game.tileAt(x, y)?.startsWith(name));

/** The board as text, with a sign for each tile that no snake covers. */
export const view = (game: GameView): string[] =>
  draw(game).map((row, y) =>
    [...row]
      .map((sign, x) => {
        const tile = game.tileAt(x, y);
        return tile && game.cellAt(x, y) !== 'snake' ? (signs[tile] ?? 'S') : sign;
      })
      .join(''),
  );
