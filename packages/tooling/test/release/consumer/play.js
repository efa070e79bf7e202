import { createGame, encodeReplay, verifyReplay } from '@snake/core';
import { createSolver } from '@snake/core/bots';

const options = { cols: 6, rows: 6, seed: 'consumer' };
const game = createGame(options);
const bot = createSolver();
while (!game.result) {
  const direction = bot(game, 0);
  if (direction) game.turn(direction);
  game.step();
}
console.log(JSON.stringify(verifyReplay(encodeReplay(game), options)));
