import { setTimeout as sleep } from 'node:timers/promises';
import { median, type Settings } from '../measure.js';
import { atMost, printTable } from '../report.js';
import type * as Driver from './browser/driver.js';
import { withLab, type Lab } from './lab.js';

/** A module of `browser/players`, and the words that choose among its variants. */
type Entry = readonly [player: string, ...variant: string[]];

const peers = {
  '@jpd.nz/snek': ['snek'],
  'react-game-snake': ['react-game-snake'],
  'snake-game-react': ['snake-game-react'],
  'react-snake-lib': ['react-snake-lib'],
} as const;

const shortSnakes = {
  'snake-game, step': ['element', 'step'],
  'snake-game, smooth': ['element', 'smooth'],
  ...peers,
  'Bare, each tick': ['bare-canvas'],
  'Bare, each frame': ['bare-canvas', 'frames'],
} as const;

const longSnakes = {
  'step 5': ['long-snake', 'step', '5'],
  'step 5000': ['long-snake', 'step', '5000'],
  'smooth 5': ['long-snake', 'smooth', '5'],
  'smooth 5000': ['long-snake', 'smooth', '5000'],
} as const;

const WARM_UP_MS = 600;
/** One lap of the square. */
const SPELL_MS = 2000;
const ATTEMPTS = 3;

/** Plays for a spell in a new page. A spell that the snake did not outlive is played again. */
async function play(lab: Lab, [name, ...variant]: Entry, quick: boolean): Promise<number> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    // snake-game-react's board is 35% of the window: 400 px here.
    const cost = await lab.visit({ width: 1143, height: 1300 }, async (tab) => {
      if (name === 'element' || name === 'long-snake') await tab.loadElement();
      const driver = await tab.import<typeof Driver>('driver');
      await driver.evaluate(({ start }, entry) => start(entry), { name, variant });
      await sleep(quick ? 0 : WARM_UP_MS);
      const rate = await tab.mainThreadRate(quick ? 20 : SPELL_MS);
      return (await driver.evaluate(({ isMoving }) => isMoving())) ? rate : undefined;
    });
    if (cost !== undefined) return cost;
  }
  throw new Error(`The snake of ${name} died or stood still ${ATTEMPTS} times`);
}

/** Each entry's median cost. They take turns, so that a busy spell slows all alike. */
async function compare<Name extends string>(
  lab: Lab,
  entries: Record<Name, Entry>,
  quick: boolean,
): Promise<Record<Name, number>> {
  const runs = Object.entries<Entry>(entries).map(([name, entry]) => ({
    name,
    entry,
    costs: [] as number[],
  }));
  for (let round = 0; round < (quick ? 1 : 5); round++) {
    for (const { entry, costs } of runs) costs.push(await play(lab, entry, quick));
  }
  const medians = runs.map(({ name, costs }) => [name, median(costs)]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

async function printShortSnakes(lab: Lab, quick: boolean): Promise<void> {
  const costs = await compare(lab, shortSnakes, quick);
  const names = Object.keys(shortSnakes) as (keyof typeof shortSnakes)[];
  const rows = names.map(async (name) => {
    const [player] = shortSnakes[name];
    const bytes = await lab.gzippedBytes(player === 'element' ? 'snake-game.min' : player);
    return [name, costs[name], bytes.toLocaleString('en')];
  });
  printTable(
    `Play on 20x20 at 400 px and 100 ms a tick (${lab.version})`,
    ['Page', 'Main-thread ms a second', 'Gzipped bytes'],
    await Promise.all(rows),
  );

  const cheapest = names
    .filter((name) => name in peers)
    .reduce((best, name) => (costs[name] < costs[best] ? name : best));
  const step = (other: keyof typeof costs) => costs['snake-game, step'] / costs[other];
  const smooth = (other: keyof typeof costs) => costs['snake-game, smooth'] / costs[other];
  printTable(
    'Their ratios',
    ['Motion', 'Against', 'Ratio'],
    [
      ['step', `The cheapest peer, ${cheapest}`, atMost(step(cheapest), 0.5)],
      ['step', 'Bare, each tick', step('Bare, each tick')],
      ['smooth', 'Bare, each frame', atMost(smooth('Bare, each frame'), 1.3)],
    ],
  );
}

async function printLongSnakes(lab: Lab, quick: boolean): Promise<void> {
  const costs = await compare(lab, longSnakes, quick);
  printTable(
    'Play on 200x200 at 1,000 px, in main-thread ms a second',
    ['Motion', '5 cells', '5,000 cells', 'Ratio'],
    (['step', 'smooth'] as const).map((motion) => {
      const [short, long] = [costs[`${motion} 5`], costs[`${motion} 5000`]];
      return [motion, short, long, atMost(long / short, 1.3)];
    }),
  );
}

export const run = ({ quick }: Settings): Promise<void> =>
  withLab(async (lab) => {
    await printShortSnakes(lab, quick);
    await printLongSnakes(lab, quick);
  });
