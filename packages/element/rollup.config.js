import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { inOrder } from '../tooling/src/build/in-order.js';
import { privateNamesOfElement } from '../tooling/src/build/names/element-names.js';
import { modules, singleFile } from '../tooling/src/build/rollup.js';
import { singlePage } from '../tooling/src/build/single-page.js';

const languages = readdirSync('src/translations').map((file) => basename(file, '.ts'));
const entries = ['index', 'class', 'arcade/index', 'embed/index', 'loader/index'];
const privateNames = privateNamesOfElement();
const mapped = { privateNames, sourcemap: true };

// Each order was the smallest gzipped of some thousands that were tried.
const tagOrder = `text lit @snake/core scores drivers settings paint phase events clock input sound
  theme page store wiring view`;
const arcadeOrder = `.*styles additions @snake/core/bots drivers arcade/daily paint arcade/ghost
  arcade/stages @snake/core arcade/menu arcade @snake/core/modes arcade/looks events input lit wiring
  arcade/cards scores arcade/journey arcade/layers arcade/storage arcade/.*words phase sound
  snake-game page text theme arcade/share`;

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
  inOrder(tagOrder, singleFile('dist/index.js', 'dist/snake-game.min.js', mapped)),
  inOrder(arcadeOrder, singleFile('dist/arcade/index.js', 'dist/snake-arcade.min.js', mapped)),
  // It has no bytes to spare, and does nothing that strict mode changes.
  singleFile('dist/loader/index.js', 'dist/snake-loader.js', { strict: false }),
  singlePage('dist/embed/index.js', 'src/embed/page.html', 'dist/embed.html', privateNames),
  ...languages.map((code) => singleFile(`dist/translations/${code}.js`, `dist/lang/${code}.js`)),
];
