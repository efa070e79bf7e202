import { modules } from '../tooling/src/build/rollup.js';

export default modules(['src/index.ts', 'src/bots/index.ts']);
