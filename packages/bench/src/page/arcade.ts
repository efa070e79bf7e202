import { median, type Settings } from '../measure.js';
import { atMost, printTable } from '../report.js';
import type * as Menu from './browser/menu.js';
import type * as Stages from './browser/stages.js';
import { withLab, type Lab } from './lab.js';
import { compare } from './spells.js';
import type { Tab } from './tab.js';

async function printGhosts(lab: Lab, quick: boolean): Promise<void> {
  const rows = [];
  for (const length of quick ? ['20'] : ['20', '200']) {
    for (const motion of ['smooth', 'step']) {
      const race = ['race', motion, length] as const;
      const { alone, ghost } = await compare(
        lab,
        { alone: race, ghost: [...race, 'ghost'] },
        quick,
      );
      rows.push([length, motion, alone, ghost, atMost(ghost / alone, 1.5)]);
    }
  }
  printTable(
    'Play with a ghost at 400 px and 100 ms a tick, in main-thread ms a second',
    ['Cells of growth', 'Motion', 'Alone', 'With a ghost', 'Ratio'],
    rows,
  );
}

/** Each leaves the menu as it found it. */
const presses = {
  'Opening it': { before: [], timed: ['Menu'], after: ['Done'] },
  'A mode': { before: ['Menu'], timed: ['Keys', 'Night', 'Keys', 'Night'], after: ['Done'] },
  'A theme': { before: ['Menu', 'Theme'], timed: ['Neon', 'Auto'], after: ['Modes', 'Done'] },
};

async function printMenu(tab: Tab, quick: boolean): Promise<void> {
  await tab.loadElement('snake-arcade.min.js');
  const menu = await tab.import<typeof Menu>('menu');
  const press = (names: string[]) => menu.evaluate((page, each) => page.press(each), names);
  const rows = [];
  for (const side of quick ? [20] : [24, 128]) {
    await menu.evaluate(({ open }, cells) => open(cells), side);
    for (const [name, buttons] of Object.entries(presses)) {
      const costs = [];
      for (let round = 0; round < (quick ? 1 : 7); round++) {
        await press(buttons.before);
        const before = await tab.mainThreadMs();
        await press(buttons.timed);
        costs.push(((await tab.mainThreadMs()) - before) / buttons.timed.length);
        await press(buttons.after);
      }
      rows.push([`${side}x${side}`, name, median(costs)]);
    }
    await press(['Menu']);
    rows.push([
      `${side}x${side}`,
      'A second, left alone',
      await tab.mainThreadRate(quick ? 20 : 2000),
    ]);
  }
  printTable('A press in the menu, with its frame', ['Board', 'Choice', 'Main-thread ms'], rows);
}

/** The journey has no other size. */
const series: Stages.Series[] = [
  { way: 'children', count: 30 },
  { way: 'children', count: 300 },
  { way: 'property', count: 30 },
  { way: 'property', count: 300 },
  { way: 'journey', count: 30 },
];

async function printStages(tab: Tab, quick: boolean): Promise<void> {
  await tab.loadElement('snake-arcade.min.js');
  const stages = await tab.import<typeof Stages>('stages');
  const timed = series.filter(({ count }) => !quick || count < 100);
  const costs = new Map<string, number[][]>();
  for (let round = 0; round < (quick ? 1 : 5); round++) {
    for (const [column, given] of timed.entries()) {
      for (const step of await stages.evaluate(({ open }, each) => open(each), given)) {
        const before = await tab.mainThreadMs();
        await stages.evaluate(({ take }, name) => take(name), step);
        const row = costs.get(step) ?? timed.map((): number[] => []);
        row[column]?.push((await tab.mainThreadMs()) - before);
        costs.set(step, row);
      }
    }
  }
  printTable(
    'Stages, in main-thread ms with the frame',
    ['Work', ...timed.map(({ way, count }) => `${way}, ${count}`)],
    [...costs].map(([step, row]) => [step, ...row.map((all) => (all.length ? median(all) : ''))]),
  );
}

export const run = ({ quick }: Settings): Promise<void> =>
  withLab(async (lab) => {
    await printGhosts(lab, quick);
    for (const print of [printMenu, printStages])
      await lab.visit({ width: 800, height: 900, pixelRatio: 2 }, (tab) => print(tab, quick));
  });
