import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '../measure.js';
import type * as Driver from './browser/driver.js';
import type { Lab } from './lab.js';

/** A module of `browser/players`, and the words that choose among its variants. */
export type Entry = readonly [player: string, ...variant: string[]];

/** One lap of the square. */
const SPELL_MS = 2000;
/** A lap and a little, so that what a page does only once is left out. */
const WARM_UP_MS = SPELL_MS + 600;
const ATTEMPTS = 3;

/** Plays for a spell in a new page. A spell that the snake did not outlive is played again. */
async function play(lab: Lab, [name, ...variant]: Entry, quick: boolean): Promise<number> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    // snake-game-react's board is 35% of the window: 400 px here.
    const cost = await lab.visit({ width: 1143, height: 1300 }, async (tab) => {
      if (name === 'element' || name === 'long-snake') await tab.loadElement();
      if (name === 'mode' || name === 'race') await tab.loadElement('snake-arcade.min.js');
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
export async function compare<Name extends string>(
  lab: Lab,
  entries: Record<Name, Entry>,
  quick: boolean,
  rounds = 5,
): Promise<Record<Name, number>> {
  const runs = Object.entries<Entry>(entries).map(([name, entry]) => ({
    name,
    entry,
    costs: [] as number[],
  }));
  for (let round = 0; round < (quick ? 1 : rounds); round++) {
    for (const { entry, costs } of runs) costs.push(await play(lab, entry, quick));
  }
  const medians = runs.map(({ name, costs }) => [name, median(costs)]);
  return Object.fromEntries(medians) as Record<Name, number>;
}
