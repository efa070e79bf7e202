import { median, type Settings } from '../measure.js';
import { printTable } from '../report.js';
import type * as Present from './browser/present.js';
import { withLab } from './lab.js';
import type { Tab } from './tab.js';

const screen = { width: 800, height: 900, pixelRatio: 2 };

async function printPresent(tab: Tab, quick: boolean): Promise<void> {
  await tab.loadElement();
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

export const run = ({ quick }: Settings): Promise<void> =>
  withLab((lab) => lab.visit(screen, (tab) => printPresent(tab, quick)));
