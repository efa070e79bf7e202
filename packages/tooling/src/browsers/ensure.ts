import { run } from '../run.js';
import { cacheDir, findChromium, findOnPath } from './find.js';

const aptInstall = ['install', '--yes', '--no-install-recommends', 'chromium'];
const download = ['--yes', '@puppeteer/browsers@2.13.2', 'install', 'chrome@stable'];

/** The path of a Chromium. If the machine has none, it gets one. */
export function ensureChromium(): string {
  const present = findChromium();
  if (present) return present;

  console.log('No Chrome or Chromium is at CHROME_PATH, on the PATH or in the usual places.');
  const hasApt = findOnPath('apt-get') !== undefined;
  try {
    if (hasApt && process.getuid?.() === 0) {
      console.log('Installing the chromium package.');
      run('apt-get', ['update']);
      run('apt-get', aptInstall);
    } else {
      console.log(`Downloading Chrome for Testing to ${cacheDir}.`);
      run('npx', [...download, '--path', cacheDir]);
    }
  } catch {
    // The installer has printed its own error, and the advice follows.
  }

  const installed = findChromium();
  if (installed) return installed;
  const command = hasApt
    ? `sudo apt-get ${aptInstall.join(' ')}`
    : `npx ${download.join(' ')} --path "${cacheDir}"`;
  throw new Error(`Could not get a browser. Run this, then try again:\n\n  ${command}\n`);
}
