import { Prediction } from '../client/prediction.js';
import { Round } from '../server/round.js';

/** The server's round and player 0's prediction of it. `step` plays a tick with nobody silent. */
export function begin(setup = {}, seed = 'secret') {
  const round = new Round({ people: 2, bots: 0, modes: [], lives: 1, ...setup }, seed);
  const { snapshot, deadlines, game } = round;
  const names = Array(game.options.players).fill('');
  const page = new Prediction({ number: 1, snapshot, deadlines, names, you: 0, clockMs: 0 });
  function step() {
    for (const player of names.keys()) round.hear(player);
    return round.step();
  }
  return { round, page, step };
}

/** The people whose snakes a bot steers. */
export const heldIn = ({ deadlines }: Round) =>
  deadlines.flatMap((deadline, player) => (deadline === null ? [] : [player]));
