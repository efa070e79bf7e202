import * as modes from '@snake/core/modes';
import type { Settings } from '../measure.js';
import { atMost, printTable } from '../report.js';
import { withLab, type Lab } from './lab.js';
import { compare, type Entry } from './spells.js';

async function printMotion(lab: Lab, motion: string, quick: boolean): Promise<void> {
  const names = Object.keys(modes).slice(0, quick ? 1 : undefined);
  const entries = ['plain', ...names].map((name): [string, Entry] => [
    name,
    ['mode', motion, name],
  ]);
  const costs = await compare(lab, Object.fromEntries(entries), quick, 3);
  printTable(
    `Each built-in mode on 20x20 at 400 px and 100 ms a tick, in ${motion} motion`,
    ['Mode', 'Main-thread ms a second', 'Of the plain game'],
    Object.entries(costs)
      .sort(([, a], [, b]) => b - a)
      .map(([name, cost]) => [name, cost, atMost(cost / (costs.plain ?? NaN), 2)]),
  );
}

export const run = ({ quick }: Settings): Promise<void> =>
  withLab(async (lab) => {
    for (const motion of ['smooth', 'step']) await printMotion(lab, motion, quick);
  });
