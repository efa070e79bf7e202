import { modules } from '../tooling/src/build/rollup.js';

const config = modules(['src/index.ts', 'src/bots/index.ts']);

// One file an entry. V8 checks each imported function on each call, which makes a tick that is
// spread over many modules half as dear again.
export default {
  ...config,
  input: { index: 'src/index.ts', 'bots/index': 'src/bots/index.ts' },
  output: { dir: 'dist', sourcemap: true },
};
