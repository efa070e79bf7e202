import { createGame, type Direction, type Mode } from '@snake/core';
import { createSurvivor } from '@snake/core/bots';
import * as builtIn from '@snake/core/modes';
import { TICK_MS, type Mount } from '../driver.js';
import { embed, painted } from '../embed.js';

/** By this score, a mode has put its things on the board. */
const SCORE = 10;
const TICKS = 150;

/** A stretch of a game of the survivor's: a save, and its turns from there by tick. */
function record(modes: Mode[]) {
  const survivor = createSurvivor();
  for (let seed = 0; ; seed++) {
    const game = createGame({ seed, modes, cols: 20, rows: 20, tickMs: TICK_MS });
    const turns: (Direction | undefined)[] = [];
    const play = () => {
      const turn = (turns[game.tick] = survivor(game, 0));
      if (turn) game.turn(turn);
      game.step();
    };
    while (!game.result && game.score < SCORE) play();
    const saved = game.snapshot();
    for (let tick = 0; tick < TICKS; tick++) play();
    if (!game.result) return { saved, turns };
  }
}

/** Plays a built-in mode, or under any other name the plain game. The bot's thinking is not timed. */
export const mount: Mount = async (box, [motion = '', name]) => {
  const { saved, turns } = record(
    Object.values<Mode>(builtIn).filter((mode) => mode.name === name),
  );
  const element = embed(box, 400, { motion });
  element.restore(saved);
  await painted();
  const { game } = element;
  const steer = () => {
    const turn = turns[game.tick];
    if (turn) element.turn(turn);
  };
  element.addEventListener('snake-tick', steer);
  element.resume();
  steer();
  return { position: () => (game.status === 'playing' ? `${game.tick}` : undefined) };
};
