import type { Browser, CDPSession, JSHandle, Page } from 'playwright-core';

export interface Screen {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio?: number;
}

/** What a page holds on to after a full garbage collection. */
export interface Retained {
  readonly bytes: number;
  readonly nodes: number;
  readonly listeners: number;
}

/** A page with its meters. */
export class Tab {
  readonly #page: Page;
  readonly #devtools: CDPSession;
  readonly #system: CDPSession;

  private constructor(page: Page, devtools: CDPSession, system: CDPSession) {
    this.#page = page;
    this.#devtools = devtools;
    this.#system = system;
  }

  /** Opens a page for `use`. An uncaught error or a warning in it fails the benchmark. */
  static async visit<Result>(
    browser: Browser,
    url: string,
    { pixelRatio, ...viewport }: Screen,
    use: (tab: Tab) => Promise<Result>,
  ): Promise<Result> {
    const page = await browser.newPage({ viewport, deviceScaleFactor: pixelRatio });
    const system = await browser.newBrowserCDPSession();
    const faults: string[] = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('console', (line) => line.type() === 'warning' && faults.push(line.text()));
    try {
      await page.goto(url);
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
      const result = await use(new Tab(page, devtools, system));
      if (faults.length) throw new Error(`In the page: ${faults.join('\n')}`);
      return result;
    } finally {
      await system.detach();
      await page.close();
    }
  }

  /** Loads the built single file, as a script tag does. */
  async loadElement(): Promise<void> {
    await this.#page.addScriptTag({ url: 'snake-game.min.js' });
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

  /** The CPU time of all the browser's processes so far, which counts in steps of about 10 ms. */
  async browserMs(): Promise<number> {
    const { processInfo } = await this.#system.send('SystemInfo.getProcessInfo');
    return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  }

  async retained(): Promise<Retained> {
    await this.#devtools.send('HeapProfiler.collectGarbage');
    const heap = await this.#devtools.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await this.#devtools.send('Memory.getDOMCounters');
    return {
      bytes: heap.usedSize + heap.backingStorageSize + heap.embedderHeapUsedSize,
      nodes,
      listeners: jsEventListeners,
    };
  }
}

/** Milliseconds that a meter counts in a second, over a spell of `ms`. */
export async function rateOf(meter: () => Promise<number>, ms: number): Promise<number> {
  const before = await meter();
  const start = performance.now();
  await new Promise((resolve) => setTimeout(resolve, ms));
  const spent = (await meter()) - before;
  return (1000 * spent) / (performance.now() - start);
}
