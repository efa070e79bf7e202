import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ensureChromium } from '../src/browsers/ensure.js';
import { run } from '../src/run.js';

// A machine of our own: only files under `machine.home` exist, and no installer really runs.
const machine = await vi.hoisted(async () => {
  const { tmpdir } = await import('node:os');
  return { home: `${tmpdir()}/snake-machine-${process.pid}` };
});
vi.mock('../src/run.js');
vi.mock('node:os', async (real) => ({ ...(await real<object>()), homedir: () => machine.home }));
vi.mock('node:fs', async (real) => {
  const fs = await real<typeof import('node:fs')>();
  return {
    ...fs,
    existsSync: (path: string) => path.includes('snake-machine-') && fs.existsSync(path),
  };
});

function place(path: string) {
  const file = join(machine.home, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, '');
  return file;
}

const asUser = (id: number) => vi.stubGlobal('process', { ...process, getuid: () => id });

beforeEach(() => {
  vi.stubEnv('PATH', join(machine.home, 'bin'));
  vi.stubEnv('CHROME_PATH', undefined);
  vi.spyOn(console, 'log').mockImplementation(() => undefined);
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.resetAllMocks();
  rmSync(machine.home, { recursive: true, force: true });
});

it('prefers CHROME_PATH to the PATH, and the PATH to the usual places', () => {
  const usual = place('Applications/Chromium.app/Contents/MacOS/Chromium');
  expect(ensureChromium()).toBe(usual);
  const onPath = place('bin/google-chrome');
  expect(ensureChromium()).toBe(onPath);
  vi.stubEnv('CHROME_PATH', place('mine/browser'));
  expect(ensureChromium()).toBe(process.env.CHROME_PATH);
  expect(run).not.toHaveBeenCalled();
});

it('names a CHROME_PATH that leads nowhere', () => {
  vi.stubEnv('CHROME_PATH', '/no/browser');
  expect(ensureChromium).toThrow('CHROME_PATH is "/no/browser"');
});

it("installs Debian's package as root", () => {
  asUser(0);
  place('bin/apt-get');
  vi.mocked(run).mockImplementation((program, args) => {
    if (program === 'apt-get' && args.includes('chromium')) place('bin/chromium');
  });
  expect(ensureChromium()).toBe(join(machine.home, 'bin/chromium'));
});

it.runIf(process.platform === 'linux' && process.arch === 'x64')(
  'downloads Chrome for any other user',
  () => {
    asUser(1000);
    place('bin/apt-get');
    const chrome = '.cache/puppeteer/chrome/linux-150.0.0.0/chrome-linux64/chrome';
    vi.mocked(run).mockImplementation((_, args) => {
      if (args.includes('chrome@stable')) place(chrome);
    });
    expect(ensureChromium()).toBe(join(machine.home, chrome));
  },
);

it('gives the one command to run when it cannot get a browser', () => {
  vi.mocked(run).mockImplementation(() => {
    throw new Error('offline');
  });
  expect(ensureChromium).toThrow('npx --yes @puppeteer/browsers');
  place('bin/apt-get');
  expect(ensureChromium).toThrow('sudo apt-get install');
});
