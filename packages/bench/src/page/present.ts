import { median, type Settings } from '../measure.js';
import { atMost, printTable } from '../report.js';
import type * as Dressed from './browser/dressed.js';
import type * as Present from './browser/present.js';
import { withLab } from './lab.js';
import type { Tab } from './tab.js';

const screen = { width: 800, height: 900, pixelRatio: 2 };

const dresses = ['plain', 'skin', 'skin with no bend', 'board image', 'lost life'];

async function printPresent(tab: Tab, quick: boolean): Promise<void> {
  const module = await tab.import<typeof Present>('present');
  const ticks = quick ? 2 : 20;
  const msPerTick = async (rollback: boolean) => {
    const before = await tab.mainThreadMs();
    await module.evaluate(({ play }, spell) => play(spell), { ticks, rollback });
    return ((await tab.mainThreadMs()) - before) / ticks;
  };

  const rows = [];
  for (const side of [20, quick ? 40 : 200]) {
    for (const motion of ['step', 'smooth']) {
      await module.evaluate(({ prepare }, board) => prepare(board), { side, motion });
      const [plains, rollbacks]: [number[], number[]] = [[], []];
      for (let round = 0; round < (quick ? 1 : 7); round++) {
        plains.push(await msPerTick(false));
        rollbacks.push(await msPerTick(true));
      }
      const [plain, rollback] = [median(plains), median(rollbacks)];
      rows.push([`${side}x${side}`, motion, plain, rollback, rollback / plain]);
    }
  }
  printTable(
    'A tick of an attached 600 px game at pixel ratio 2, with its frame, in main-thread ms',
    ['Board', 'Motion', 'present()', 'With a jump', 'Ratio'],
    rows,
  );
}

async function printDresses(tab: Tab, quick: boolean): Promise<void> {
  const module = await tab.import<typeof Dressed>('dressed');
  const rows = [];
  const sizes = quick
    ? [[20, 50]]
    : [
        [20, 50],
        [200, 500],
        [200, 5000],
      ];
  for (const [side = 0, length = 0] of sizes) {
    const runs = dresses.map((name) => ({ name, costs: [] as number[] }));
    for (let round = 0; round < (quick ? 1 : 3); round++) {
      for (const { name, costs } of runs) {
        const play = await module.evaluateHandle(({ prepare }, spell) => prepare(spell), {
          name,
          side,
          length,
        });
        const before = await tab.mainThreadMs();
        await play.evaluate((spell) => spell());
        costs.push((await tab.mainThreadMs()) - before);
      }
    }
    const [plain = NaN, ...others] = runs.map(({ costs }) => median(costs));
    rows.push([`${side}x${side}`, length, plain, ...others.map((cost) => atMost(cost / plain, 2))]);
  }
  printTable(
    'Fifteen ticks of 100 ms in smooth motion: main-thread ms of the plain game, and ratios to that',
    ['Board', 'Length', ...dresses],
    rows,
  );
}

export const run = ({ quick }: Settings): Promise<void> =>
  withLab((lab) =>
    lab.visit(screen, async (tab) => {
      await tab.loadElement();
      await printPresent(tab, quick);
      await printDresses(tab, quick);
    }),
  );
