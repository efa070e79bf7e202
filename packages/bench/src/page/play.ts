import type { Settings } from '../measure.js';
import { atMost, printTable } from '../report.js';
import { withLab, type Lab } from './lab.js';
import { compare } from './spells.js';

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
      ['step', `The cheapest peer, ${cheapest}`, atMost(step(cheapest), 0.75)],
      ['step', 'Bare, each tick', step('Bare, each tick')],
      ['smooth', 'Bare, each frame', atMost(smooth('Bare, each frame'), 1.25)],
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
