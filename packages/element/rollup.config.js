import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { privateNamesOfElement } from '../tooling/src/build/names/element-names.js';
import { modules, singleFile } from '../tooling/src/build/rollup.js';
import { singlePage } from '../tooling/src/build/single-page.js';

const languages = readdirSync('src/translations').map((file) => basename(file, '.ts'));
const entries = ['index', 'class', 'arcade/index', 'embed/index', 'loader/index'];
const privateNames = privateNamesOfElement();

export default [
  modules(
    [...entries, ...languages.map((code) => `translations/${code}`)].map(
      (name) => `src/${name}.ts`,
    ),
    {
      preserveModules: true,
      preserveModulesRoot: 'src',
      // The decorators' helper would keep its path in node_modules, which npm does not pack.
      entryFileNames: ({ name }) => (name.includes('tslib') ? 'tslib.js' : '[name].js'),
    },
  ),
  singleFile('dist/index.js', 'dist/snake-game.min.js', { privateNames, sourcemap: true }),
  singleFile('dist/arcade/index.js', 'dist/snake-arcade.min.js', { privateNames, sourcemap: true }),
  // It has no bytes to spare, and does nothing that strict mode changes.
  singleFile('dist/loader/index.js', 'dist/snake-loader.js', { strict: false }),
  singlePage('dist/embed/index.js', 'src/embed/page.html', 'dist/embed.html', privateNames),
  ...languages.map((code) => singleFile(`dist/translations/${code}.js`, `dist/lang/${code}.js`)),
];
