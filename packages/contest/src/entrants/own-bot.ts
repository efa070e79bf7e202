import { directions } from '@snake/core';
import type { OwnBot } from '../types/entrant.js';
import { messageOf, wrongMove } from '../wording.js';
import type { Seat, Sitting } from './seat.js';

export const seatOwnBot = (bot: OwnBot, { game, player }: Sitting): Seat => ({
  async move() {
    try {
      const direction = await bot(game, player);
      const isMove = direction === undefined || directions.includes(direction);
      return isMove ? { direction } : { problem: { message: wrongMove(direction) } };
    } catch (error) {
      return { problem: { message: messageOf(error) } };
    }
  },
});
