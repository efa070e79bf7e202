import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, CDPSession, JSHandle, Page } from 'playwright-core';

export interface Screen {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio?: number;
}

/** What a page holds on to after a full garbage collection. */
export interface Retained {
  /** The JavaScript heap, with its typed arrays. */
  readonly bytes: number;
  readonly nodes: number;
  readonly listeners: number;
}

/** A page with its meters. */
export class Tab {
  readonly #page: Page;
  readonly #devtools: CDPSession;

  private constructor(page: Page, devtools: CDPSession) {
    this.#page = page;
    this.#devtools = devtools;
  }

  /** Opens a page for `use`. An uncaught error or a warning in it fails the benchmark. */
  static async visit<Result>(
    browser: Browser,
    url: string,
    { pixelRatio, ...viewport }: Screen,
    use: (tab: Tab) => Promise<Result>,
  ): Promise<Result> {
    const page = await browser.newPage({ viewport, deviceScaleFactor: pixelRatio });
    const faults: string[] = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('console', (line) => line.type() === 'warning' && faults.push(line.text()));
    try {
      await page.goto(url);
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
      const result = await use(new Tab(page, devtools));
      if (faults.length) throw new Error(`In the page: ${faults.join('\n')}`);
      return result;
    } finally {
      await page.close();
    }
  }

  /** Loads the built single file, as a script tag does. */
  async loadElement(url = 'snake-game.min.js'): Promise<void> {
    await this.#page.addScriptTag({ url });
  }

  /** Loads a module of `browser/`, by its file's name. */
  import<Module>(name: string): Promise<JSHandle<Module>> {
    return this.#page.evaluateHandle<Module>(`import('./${name}.js')`);
  }

  /** The CPU time of the page's main thread so far. Time spent waiting for a core is left out. */
  async mainThreadMs(): Promise<number> {
    const { metrics } = await this.#devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  }

  /** The main thread's milliseconds a second, over a spell of `ms`. */
  async mainThreadRate(ms: number): Promise<number> {
    const before = await this.mainThreadMs();
    const start = performance.now();
    await sleep(ms);
    const spent = (await this.mainThreadMs()) - before;
    return (1000 * spent) / (performance.now() - start);
  }

  async retained(): Promise<Retained> {
    // What the first collection frees in the DOM, the second frees in JavaScript.
    for (let i = 0; i < 2; i++) await this.#devtools.send('HeapProfiler.collectGarbage');
    const heap = await this.#devtools.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await this.#devtools.send('Memory.getDOMCounters');
    return {
      bytes: heap.usedSize + heap.backingStorageSize,
      nodes,
      listeners: jsEventListeners,
    };
  }
}
