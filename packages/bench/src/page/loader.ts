import { median, type Settings } from '../measure.js';
import { printTable } from '../report.js';
import type * as LongPage from './browser/long-page.js';
import { withLab, type Lab } from './lab.js';

const EMPTY = 'data:text/javascript,';
const scripts = [EMPTY, 'snake-loader.js', 'snake-game.min.js'];
const CHANGES = 100;

/** The main-thread ms of a script's arrival on a page, and then of one change to that page. */
const costsOf = (lab: Lab, screens: number, script: string) =>
  lab.visit({ width: 1280, height: 720 }, async (tab) => {
    const page = await tab.import<typeof LongPage>('long-page');
    await page.evaluate(({ write }, count) => write(count), screens);
    const start = await tab.mainThreadMs();
    await tab.loadElement(script);
    await page.evaluate(({ painted }) => painted().then(painted));
    const loaded = await tab.mainThreadMs();
    await page.evaluate(({ change }, times) => change(times), CHANGES);
    return { arrival: loaded - start, change: ((await tab.mainThreadMs()) - loaded) / CHANGES };
  });

export const run = ({ quick }: Settings): Promise<void> =>
  withLab(async (lab) => {
    const rows = [];
    for (const screens of quick ? [10] : [10, 100]) {
      const runs = scripts.map((script) => ({
        script,
        costs: [] as Awaited<ReturnType<typeof costsOf>>[],
      }));
      for (let round = 0; round < (quick ? 1 : 5); round++) {
        for (const { script, costs } of runs) costs.push(await costsOf(lab, screens, script));
      }
      for (const { script, costs } of runs) {
        const arrival = median(costs.map((cost) => cost.arrival));
        rows.push([
          screens,
          script === EMPTY ? 'An empty one' : script,
          arrival,
          median(costs.map((cost) => cost.change)),
        ]);
      }
    }
    printTable(
      'A page with a game after every ten screens, none of them in sight, in main-thread ms',
      ['Screens', 'Script', 'Its arrival', 'A change to the page'],
      rows,
    );
  });
