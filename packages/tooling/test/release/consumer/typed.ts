import { codeBot, playLeague } from '@snake/contest';
import { createGame, type GameView } from '@snake/core';
import { createGreedy } from '@snake/core/bots';
import '@snake/element';
import '@snake/element/lang/de';
import '@snake/element/lang/zh-TW.js';

export const view: GameView = createGame({ cols: 10 });
const element = document.createElement('snake-game');
element.bot = createGreedy();
element.addEventListener('snake-end', (event) => event.detail.score.toFixed());
// @ts-expect-error There is no such direction.
element.turn('north');
// @ts-expect-error A score is a number.
element.addEventListener('snake-end', (event) => event.detail.score.trim());

const { table } = await playLeague({
  entrants: { a: codeBot(''), b: async (game) => game.safeMoves()[0] },
});
// @ts-expect-error A rating is a number.
table[0]?.rating.trim();
