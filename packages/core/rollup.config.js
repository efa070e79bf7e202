import { modules } from '../tooling/src/build/rollup.js';

// The engine stays in one file. V8 checks each imported function on each call, which makes a tick
// that is spread over many modules half as dear again.
export default modules(
  { index: 'src/index.ts', 'bots/index': 'src/bots/index.ts' },
  { manualChunks: (id) => (/[\\/]src[\\/]bots[\\/]/.test(id) ? undefined : 'index') },
);
