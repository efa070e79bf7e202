import { modules, singleFile } from '../tooling/src/build/rollup.js';

export default [
  modules(['src/index.ts', 'src/class.ts', 'src/arcade/index.ts'], {
    preserveModules: true,
    preserveModulesRoot: 'src',
    // The decorators' helper would keep its path in node_modules, which npm does not pack.
    entryFileNames: ({ name }) => (name.includes('tslib') ? 'tslib.js' : '[name].js'),
  }),
  singleFile('dist/index.js', 'dist/snake-game.min.js'),
  singleFile('dist/arcade/index.js', 'dist/snake-arcade.min.js'),
];
