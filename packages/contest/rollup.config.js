import { modules } from '../tooling/src/build/rollup.js';
import { countSteps } from './build/count-steps.js';
import { embed, embeddedScript, licenseOf, readFromPackage } from './build/embed.js';

const QUICKJS = '@jitl/quickjs-wasmfile-release-sync';
const entries = ['index', 'threads/node', 'threads/browser', 'guest/main', 'sandbox/main'];

const { plugins, ...library } = modules(
  entries.map((name) => `src/${name}.ts`),
  { preserveModules: true, preserveModulesRoot: 'src' },
);

function embedFiles() {
  embed('quickjs', countSteps(readFromPackage(`${QUICKJS}/wasm`)).toString('base64'));
}

// The guest runs inside the sandbox, so it is built first.
export default [
  {
    ...library,
    external: /^(@|#|node:|acorn|quickjs)/,
    plugins: [...plugins, { name: 'embed-files', writeBundle: embedFiles }],
  },
  embeddedScript('guest'),
  embeddedScript('sandbox', [QUICKJS, 'acorn', 'acorn-walk'].map(licenseOf)),
];
