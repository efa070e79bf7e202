import { readdirSync } from 'node:fs';
import { modules } from '../tooling/src/build/rollup.js';

// Each mode keeps a file of its own, so that any bundler can leave out those that are not imported.
const modes = readdirSync('src/modes').map((file) => `modes/${file.replace('.ts', '')}`);
const entries = ['index', 'bots/index', 'mode-kit/index', ...modes];
const isAddOn = (id) => /[\\/]src[\\/](bots|mode-kit|modes)[\\/][^.]+\.ts$/.test(id);

// The engine stays in one file. V8 checks each imported function on each call, which makes a tick
// that is spread over many modules half as dear again.
export default modules(Object.fromEntries(entries.map((name) => [name, `src/${name}.ts`])), {
  manualChunks: (id) => (isAddOn(id) ? undefined : 'index'),
  hoistTransitiveImports: false,
});
