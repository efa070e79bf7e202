import type { Settings } from '../measure.js';
import { atMost, printTable } from '../report.js';
import type * as Churn from './browser/churn.js';
import type * as IdleGames from './browser/idle-games.js';
import { withLab, type Lab } from './lab.js';

const screen = { width: 1280, height: 1300 };

/** The last shows that the counters count. */
const states: IdleGames.State[] = [
  'ready',
  'paused',
  'scrolled away in play',
  'scrolled away in autoplay',
  'playing',
];

/** Less than one leaked game or element would hold, and more than the heap's own wandering. */
const FLAT_BYTES = 100;

async function printIdleGames(lab: Lab, quick: boolean): Promise<void> {
  const count = quick ? 2 : 20;
  const rows = [];
  for (const state of states) {
    const row = await lab.visit(screen, async (tab) => {
      await tab.loadElement();
      const games = await tab.import<typeof IdleGames>('idle-games');
      await games.evaluate(({ arrange }, chosen) => arrange(chosen), { state, count });
      const rate = await tab.mainThreadRate(quick ? 20 : 1500);
      const { fired, waiting, statuses } = await games.evaluate(({ activity }) => activity());
      const counts = [fired, waiting].map((n) => (state === 'playing' ? n : atMost(n, 0)));
      return [state, statuses, ...counts, rate];
    });
    rows.push(row);
  }
  printTable(
    `${count} games on a page`,
    ['Games', 'Status', 'Frames and timers fired', 'Waiting', 'Main-thread ms a second'],
    rows,
  );
}

async function printMemory(lab: Lab, count: number): Promise<void> {
  const rows = [];
  for (const work of ['restarts', 'mounts'] as const) {
    const row = await lab.visit(screen, async (tab) => {
      await tab.loadElement();
      const churn = await tab.import<typeof Churn>('churn');
      const retainedAfterWork = async () => {
        await churn.evaluate((module, { work, count }) => module[work](count), { work, count });
        return tab.retained();
      };
      // The first lot fills the caches and compiles the code.
      const before = await retainedAfterWork();
      const after = await retainedAfterWork();
      return [
        work,
        before.bytes / 1000,
        after.bytes / 1000,
        atMost((after.bytes - before.bytes) / count, FLAT_BYTES),
        atMost(after.nodes - before.nodes, 0),
        atMost(after.listeners - before.listeners, 0),
      ];
    });
    rows.push(row);
  }
  printTable(
    `Memory that a page keeps over ${count.toLocaleString('en')} more`,
    ['Work', 'kB before', 'kB after', 'Bytes each', 'More nodes', 'More listeners'],
    rows,
  );
}

export const run = ({ quick }: Settings): Promise<void> =>
  withLab(async (lab) => {
    await printIdleGames(lab, quick);
    await printMemory(lab, quick ? 2 : 1000);
  });
