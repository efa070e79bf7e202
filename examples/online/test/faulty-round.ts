// Loaded into a server, this makes each round of five lives throw, in its tick and outside it.
import { Round } from '../server/round.js';

const { step } = Round.prototype;
Round.prototype.step = function () {
  if (this.setup.lives < 5) return step.call(this);
  void Promise.reject(new Error('A stray fault'));
  throw new Error('A fault in a tick');
};
