import { modules, singleFile } from '../tooling/src/build/rollup.js';

export default [
  modules(['src/index.ts', 'src/class.ts'], { preserveModules: true, preserveModulesRoot: 'src' }),
  singleFile('dist/index.js', 'dist/snake-game.min.js'),
];
