import { modules } from '../tooling/src/build/rollup.js';

// One file an entry. V8 checks each imported function on each call, which makes a tick that is
// spread over many modules half as dear again.
export default modules({ index: 'src/index.ts', 'bots/index': 'src/bots/index.ts' });
