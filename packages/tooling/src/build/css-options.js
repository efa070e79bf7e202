import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../workspace.js';

/** @type {{ browserslist: string[] }} */
const { browserslist } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** With no `targets`, the minifier of styles writes syntax that is newer than the browser floor. */
export const cssOptions = {
  targets: Object.fromEntries(
    browserslist.map((entry) => {
      const [name = '', version] = entry.split(' >= ');
      return [name, Number(version) << 16];
    }),
  ),
};
