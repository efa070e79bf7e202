import type { BrowserLauncher, TestRunnerCoreConfig } from '@web/test-runner';

/** What the runner's input commands call on a launcher, each with a session as its first argument. */
const inputMethods = `getPage sendKeys sendMouseMove sendMouseClick sendMouseDown sendMouseUp
  resetMouse`.split(/\s+/);

/**
 * Several processes of one browser, each of which runs one test file at a time. Only one page of a
 * process can have the focus, and a test that uses real input mostly waits for frames.
 */
export class BrowserPool implements BrowserLauncher {
  readonly type: string;
  readonly concurrency: number;
  readonly #all: readonly BrowserLauncher[];
  readonly #idle: BrowserLauncher[];
  readonly #bySession = new Map<string, BrowserLauncher>();

  constructor(
    readonly name: string,
    members: readonly BrowserLauncher[],
  ) {
    this.type = members[0]?.type ?? '';
    this.concurrency = members.length;
    this.#all = members;
    this.#idle = [...members];
    for (const method of inputMethods) {
      Reflect.set(this, method, (session: string, ...rest: unknown[]): unknown => {
        const member = this.memberFor(session);
        const act = Reflect.get(member, method) as (...all: unknown[]) => unknown;
        return act.call(member, session, ...rest);
      });
    }
  }

  memberFor(session: string): BrowserLauncher {
    const member = this.#bySession.get(session);
    if (!member) throw new Error(`No ${this.name} runs the session ${session}.`);
    return member;
  }

  async initialize(config: TestRunnerCoreConfig, files: string[]): Promise<void> {
    for (const member of this.#all) await member.initialize?.(config, files);
  }

  async stop(): Promise<void> {
    await Promise.all(this.#all.map(async (member) => member.stop?.()));
  }

  startSession(session: string, url: string): Promise<void> {
    const member = this.#idle.pop();
    if (member) this.#bySession.set(session, member);
    return this.memberFor(session).startSession(session, url);
  }

  async stopSession(session: string) {
    const member = this.memberFor(session);
    try {
      return await member.stopSession(session);
    } finally {
      this.#bySession.delete(session);
      this.#idle.push(member);
    }
  }

  isActive(session: string): boolean {
    return this.#bySession.has(session);
  }

  getBrowserUrl(session: string) {
    return this.memberFor(session).getBrowserUrl(session);
  }

  async startDebugSession(session: string, url: string): Promise<void> {
    await this.#all[0]?.startDebugSession(session, url);
  }
}
