import { createGame, encodeReplay, type Direction } from '@snake/core';
import { cycleDirection } from '../../../core/cycle.js';
import { TICK_MS, type Mount } from '../driver.js';
import { embed, painted, type Attributes } from '../embed.js';

const TICKS = 300;

/** Plays a snake of some length round a cycle, alone or with the ghost of the same run. */
export const mount: Mount = async (box, [motion = '', length = '', rival]) => {
  const side = Number(length) > 20 ? 64 : 20;
  const options = { seed: 'race', cols: side, rows: side, tickMs: TICK_MS, food: 0 };
  const turnOf = ({ snakes: [snake] }: typeof element.game): Direction =>
    snake ? cycleDirection(snake.head, side) : 'up';
  const growth = { type: 'grow', by: Number(length) } as const;
  const warmUp = 2 * growth.by;

  const run = createGame(options);
  run.edit(growth);
  for (; run.tick < warmUp + TICKS && !run.result; run.step()) run.turn(turnOf(run));
  const setUp: Attributes = rival
    ? { ghost: encodeReplay(run) }
    : { rules: JSON.stringify(options) };
  const element = embed(box, 400, { motion, ...setUp });
  await painted();
  element.edit(growth);
  element.turn(turnOf(element.game));
  element.addEventListener('snake-tick', () => element.turn(turnOf(element.game)));
  while (element.game.tick < warmUp && !element.game.result) element.step();
  return {
    position: () => (element.game.status === 'playing' ? `${element.game.tick}` : undefined),
  };
};
