import { readFileSync } from 'node:fs';
import { modules } from '../tooling/src/build/rollup.js';
import { countSteps } from './build/count-steps.js';
import { embed, embeddedScript, licenseOf, readFromPackage } from './build/embed.js';

const QUICKJS = '@jitl/quickjs-wasmfile-release-sync';
const programs = ['guest', 'sandbox', 'report', 'command'];
const entries = [
  'index',
  'threads/node',
  'threads/browser',
  ...programs.map((name) => `${name}/main`),
];

const { plugins, ...library } = modules(
  entries.map((name) => `src/${name}.ts`),
  { preserveModules: true, preserveModulesRoot: 'src' },
);

function embedFiles() {
  embed('quickjs', countSteps(readFromPackage(`${QUICKJS}/wasm`)).toString('base64'));
  embed('styles', readFileSync('src/command/report.css', 'utf8'));
  const tag = String(readFromPackage('@snake/element/snake-game.min.js'));
  // Inside a page, either of these would end the script or hide its end.
  embed('tag', tag.replace(/\/\/# sourceMappingURL.*/, '').replace(/<(?=\/script|!--)/gi, '\\x3c'));
}

// The guest runs inside the sandbox, so it is built first.
export default [
  {
    ...library,
    external: /^(@|#|node:|acorn|quickjs)/,
    plugins: [...plugins, { name: 'embed-files', writeBundle: embedFiles }],
  },
  embeddedScript('guest'),
  embeddedScript('report'),
  embeddedScript('sandbox', [QUICKJS, 'acorn', 'acorn-walk'].map(licenseOf)),
];
