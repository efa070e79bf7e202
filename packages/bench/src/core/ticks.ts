import { race, type Settings } from '../measure.js';
import { bareGames } from '../peers/bare-loop.js';
import { snakeCliGames } from '../peers/snake-cli.js';
import { atLeast, printTable } from '../report.js';
import { busyGames } from './busy-game.js';
import { plainGames } from './cycle.js';

export function run({ quick }: Settings): void {
  const rounds = quick ? 1 : 15;
  // A game on 100x100 takes about 25 million ticks. Larger boards are stopped there.
  const ticksOn = (side: number): number => (quick ? 1e4 : side < 100 ? 2e6 : 3e7);
  const peer = snakeCliGames();

  printTable(
    'turn() + step() on a fixed cycle, in million ticks a second',
    ['Board', 'Core', 'Bare loop', 'snake-cli-ts (20x20)', 'Of the bare loop', 'Times the peer'],
    [10, 14, 20, 30, 100, 300, 1000].map((side) => {
      const ticks = ticksOn(side);
      const { core, bare, cli } = race(
        { core: plainGames(side, ticks), bare: bareGames(side, ticks), cli: peer },
        rounds,
      );
      const rates = [core, bare, cli].map((ns) => 1e3 / ns);
      return [`${side}x${side}`, ...rates, atLeast(bare / core, 0.5), atLeast(cli / core, 50)];
    }),
  );

  printTable(
    'A maze, portals, food kinds and four snakes, in million moves of a snake a second',
    ['Board', 'Four snakes', 'Plain game', 'Of the plain game'],
    [14, 20, 30, 100, 1000].map((side) => {
      const ticks = Math.min(ticksOn(side), 1e7);
      const { busy, plain } = race(
        { busy: busyGames(side, ticks), plain: plainGames(side, ticks) },
        rounds,
      );
      return [`${side}x${side}`, 1e3 / busy, 1e3 / plain, atLeast(plain / busy, 0.5)];
    }),
  );
}
