import { createRequire } from 'node:module';
import { root } from '../workspace.js';

/** @type {(id: string) => { browserslist: string[] }} */
const load = createRequire(root);
const { browserslist } = load('./package.json');

/** With no `targets`, the minifier of styles writes syntax that is newer than the browser floor. */
export const cssOptions = {
  targets: Object.fromEntries(
    browserslist.map((entry) => {
      const [name = '', version] = entry.split(' >= ');
      return [name, Number(version) << 16];
    }),
  ),
};
