import { codeBot, playLeague } from '@snake/contest';
import { createSurvivor } from '@snake/core/bots';

// It logs how deep it can call, and how far it gets in a millisecond of its own clock.
const prober = `export default (game, player) => {
  let [depth, rounds] = [0, 0];
  try { (function dive() { depth++, dive(); })(); } catch {}
  for (const end = Date.now() + 1; Date.now() < end; ) rounds++;
  console.log(depth, rounds, Math.sin(rounds));
  while (game.tick > 8);
  return game.safeMoves(player)[Math.floor(Math.random() * 2)];
}`;

const entrants = { prober: codeBot(prober), survivor: createSurvivor() };
console.log(JSON.stringify(await playLeague({ entrants, seeds: 1 })));
