import { median, type Settings } from '../measure.js';
import { atMost, printTable } from '../report.js';
import type * as Changes from './browser/changes.js';
import { withLab } from './lab.js';
import type { Tab } from './tab.js';

const screen = { width: 800, height: 900, pixelRatio: 2 };

/** How much dearer a change may be on the large board. Twice allows for noise in small figures. */
const allowedGrowth = { cells: 100, fixed: 2 };

/** Gives a way to time one more call of a change, on a board of one size. */
async function open(tab: Tab, side: number) {
  await tab.loadElement();
  const module = await tab.import<typeof Changes>('changes');
  return {
    jobs: await module.evaluate(({ changes }) =>
      Object.entries(changes).map(([name, { job }]) => ({ name, job })),
    ),
    prepare: (name: string) => module.evaluate(({ prepare }, at) => prepare(at), { name, side }),
    async time(call: number): Promise<number> {
      const before = await tab.mainThreadMs();
      await module.evaluate(({ perform }, n) => perform(n), call);
      return (await tab.mainThreadMs()) - before;
    },
  };
}

async function printChanges(smallTab: Tab, largeTab: Tab, quick: boolean): Promise<void> {
  const side = quick ? 40 : 200;
  const small = await open(smallTab, 20);
  const boards = [small, await open(largeTab, side)];
  const rows = [];
  for (const { name, job } of small.jobs) {
    const times = boards.map((): number[] => []);
    await Promise.all(boards.map((board) => board.prepare(name)));
    for (let call = 0; call < (quick ? 1 : 7); call++) {
      for (const [i, board] of boards.entries()) times[i]?.push(await board.time(call));
    }
    const [usual = NaN, large = NaN] = times.map(median);
    rows.push([name, usual, large, atMost(large / usual, allowedGrowth[job])]);
  }
  printTable(
    'One change to a 600 px game at pixel ratio 2, with its frame, in main-thread ms',
    ['Change', '20x20', `${side}x${side}`, 'Growth'],
    rows,
  );
}

export const run = ({ quick }: Settings): Promise<void> =>
  withLab((lab) =>
    lab.visit(screen, (small) => lab.visit(screen, (large) => printChanges(small, large, quick))),
  );
