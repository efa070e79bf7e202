import { createGame, encodeReplay, loadReplay, verifyReplay } from '@snake/core';
import { race, type Contender, type Settings } from '../measure.js';
import { atLeast, atMost, printTable } from '../report.js';
import { openBoard, openLap, plainGames, playLaps } from './cycle.js';

function replayRates(side: number, ticks: number, rounds: number): (string | number)[] {
  const options = { ...openBoard(side, 1), maxTicks: 1e6 };
  const game = createGame(options);
  playLaps(game, openLap(side), options.maxTicks - 1);
  game.step();
  const text = encodeReplay(game);
  const repeats = Math.ceil(ticks / game.tick);
  const repeated =
    (once: () => void): Contender =>
    () =>
    () => {
      for (let i = 0; i < repeats; i++) once();
      return repeats * game.tick;
    };

  const { plain, verify, seek } = race(
    {
      plain: plainGames(side, ticks),
      verify: repeated(() => {
        if (!verifyReplay(text, options).ok) throw new Error('The replay was refused');
      }),
      // Loading is counted, since that is where a seek's checkpoints are made.
      seek: repeated(() => loadReplay(text).seek(game.tick)),
    },
    rounds,
  );
  return [`${side}x${side}`, game.tick, atLeast(plain / verify, 0.5), atLeast(plain / seek, 0.5)];
}

function cloneCost(atTick: number, clones: number, rounds: number): (string | number)[] {
  const game = createGame(openBoard(20, 1));
  playLaps(game, openLap(20), atTick);
  const { plain, clone } = race(
    {
      plain: plainGames(20, clones * 100),
      clone: () => () => {
        let count = 0;
        for (let i = 0; i < clones; i++) if (game.clone().tick === atTick) count++;
        return count;
      },
    },
    rounds,
  );
  return [atTick, game.snakes[0]?.length ?? 0, clone, atMost(clone / plain, 100)];
}

export function run({ quick }: Settings): void {
  const rounds = quick ? 1 : 15;
  printTable(
    'Replays, as a share of the plain tick rate',
    ['Board', 'Ticks', 'verifyReplay', 'loadReplay + seek to the end'],
    [10, 20, 30, 100].map((side) => replayRates(side, quick ? 1e4 : 2e6, rounds)),
  );
  printTable(
    'clone() on 20x20',
    ['Tick', 'Length', 'ns', 'In plain ticks'],
    [100, 36_000].map((tick) => cloneCost(tick, quick ? 100 : 20_000, rounds)),
  );
}
