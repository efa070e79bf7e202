import { defineMode } from '@snake/core';
import { race, type Settings } from '../measure.js';
import { bareGames } from '../peers/bare-loop.js';
import { snakeCliGames } from '../peers/snake-cli.js';
import { atLeast, printTable } from '../report.js';
import { busyGames } from './busy-game.js';
import { callerGames, plainGames } from './cycle.js';

const nothing = (): undefined => undefined;
const idle = defineMode({
  name: 'idle',
  version: 1,
  steer: nothing,
  judge: nothing,
  afterTick: nothing,
});

export function run({ quick }: Settings): void {
  const rounds = quick ? 1 : 15;
  // A game that would be longer is stopped there.
  const ticksOn = (side: number): number => (quick ? 1e4 : side < 100 ? 1e6 : 5e6);
  const peer = snakeCliGames();

  printTable(
    'Make a game, read the head, turn and step, in million ticks a second',
    ['Board', 'Core', 'Bare loop', 'snake-cli-ts (20x20)', 'Of the bare loop', 'Times the peer'],
    [14, 36, 700].map((side) => {
      const ticks = ticksOn(side);
      const { core, bare, cli } = race(
        { core: callerGames(side, ticks), bare: bareGames(side, ticks), cli: peer },
        rounds,
      );
      const rates = [core, bare, cli].map((ns) => 1e3 / ns);
      const target = side < 36 ? 0.4 : 0.5;
      return [`${side}x${side}`, ...rates, atLeast(bare / core, target), cli / core];
    }),
  );

  printTable(
    'A maze, portals, food kinds and four snakes, in million moves of a snake a second',
    ['Board', 'Four snakes', 'Plain game', 'Of the plain game'],
    [14, 20, 30, 100, 1000].map((side) => {
      const ticks = ticksOn(side);
      const { busy, plain } = race(
        { busy: busyGames(side, ticks), plain: plainGames(side, ticks) },
        rounds,
      );
      return [`${side}x${side}`, 1e3 / busy, 1e3 / plain, atLeast(plain / busy, 0.5)];
    }),
  );

  // Last, since V8 compiles the core anew once it has seen a mode.
  printTable(
    'The real caller with a mode whose hooks are empty',
    ['Board', 'With the mode', 'Without', 'Of the plain game'],
    [14, 36, 700].map((side) => {
      const ticks = ticksOn(side);
      const { hooked, plain } = race(
        { hooked: callerGames(side, ticks, { modes: [idle] }), plain: callerGames(side, ticks) },
        rounds,
      );
      return [`${side}x${side}`, 1e3 / hooked, 1e3 / plain, atLeast(plain / hooked, 0.5)];
    }),
  );
}
