import type { Mount } from '../driver.js';
import { embed, painted } from '../embed.js';
import { grownGame } from '../grow.js';

/** After this many ticks the head is at the start of a row, which it runs along unsteered. */
const TICKS = 26 * 199;

export const mount: Mount = async (box, [motion = '', length]) => {
  const element = embed(box, 1000, { motion });
  element.restore(grownGame(200, Number(length), TICKS).snapshot());
  await painted();
  element.resume();
  const { game } = element;
  const isWhole = () => game.status === 'playing' && game.snakes[0]?.length === Number(length);
  return { position: () => (isWhole() ? `${game.tick}` : undefined) };
};
