import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Browser, Cache } from '@puppeteer/browsers';

/** Where a downloaded browser is kept. Puppeteer uses the same folder. */
export const cacheDir = join(homedir(), '.cache', 'puppeteer');

/** Flags that keep Chromium off the network. */
export const quietChromium = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
];

/** Preferences that keep Firefox off the network. */
export const quietFirefox = {
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
};

const within = (folders: (string | undefined)[], names: string[]) =>
  names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));

/** The first of these programs that is on the PATH. */
export function findOnPath(...names: string[]): string | undefined {
  return within(process.env.PATH?.split(delimiter) ?? [], names).find(existsSync);
}

function usualPlaces(): string[] {
  const { PROGRAMFILES, 'PROGRAMFILES(X86)': programFiles32, LOCALAPPDATA } = process.env;
  const macApps = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
  return [
    ...['/opt/google/chrome/chrome', '/snap/bin/chromium'],
    ...within(
      ['/Applications', join(homedir(), 'Applications')],
      macApps.map((app) => `${app}.app/Contents/MacOS/${app}`),
    ),
    ...within(
      [PROGRAMFILES, programFiles32, LOCALAPPDATA],
      ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'],
    ),
    ...new Cache(cacheDir)
      .getInstalledBrowsers()
      .filter(({ browser }) => browser === Browser.CHROME)
      .map(({ executablePath }) => executablePath),
  ];
}

/** Looks at CHROME_PATH, then the PATH, then the places where browsers install themselves. */
export function findChromium(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (!chosen) {
    const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
    return findOnPath(...names) ?? usualPlaces().find(existsSync);
  }
  if (existsSync(chosen)) return chosen;
  throw new Error(`CHROME_PATH is "${chosen}", and there is no such file.`);
}
