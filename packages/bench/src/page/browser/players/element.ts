import { TICK_MS, type Mount } from '../driver.js';
import { embed, painted } from '../embed.js';

export const mount: Mount = async (box, [motion = '']) => {
  const element = embed(box, 400, { motion, length: 5, speed: `${TICK_MS}ms` });
  await painted();
  element.focus();
  element.start();
  return {
    keyTarget: element.shadowRoot?.activeElement,
    position: () => (element.game.status === 'playing' ? `${element.game.tick}` : undefined),
  };
};
