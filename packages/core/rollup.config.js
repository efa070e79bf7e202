import { readdirSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { modules } from '../tooling/src/build/rollup.js';

// Each mode keeps a file of its own, so that any bundler can leave out those that are not imported.
const modes = readdirSync('src/modes')
  .filter((file) => file.endsWith('.ts'))
  .map((file) => `modes/${file.replace('.ts', '')}`);
const entries = ['index', 'bots/index', 'mode-kit/index', ...modes];
const folderOf = (id) => relative('src', id).split(sep)[0];

// The engine stays in one file. V8 checks each imported function on each call, which makes a tick
// that is spread over many modules half as dear again.
export default modules(Object.fromEntries(entries.map((name) => [name, `src/${name}.ts`])), {
  manualChunks: (id) => {
    if (['bots', 'modes'].includes(folderOf(id))) return undefined;
    if (folderOf(id) === 'definitions') return 'definitions';
    return folderOf(id) === 'mode-kit' ? 'mode-kit/index' : 'index';
  },
  hoistTransitiveImports: false,
});
