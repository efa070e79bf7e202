// Writes custom-elements.json and the manual's reference tables from the JSDoc in the source.
// With paths, it writes only those files. With --check, it writes nothing and fails if any is stale.
import { readFile, writeFile } from 'node:fs/promises';
import { join, normalize } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { manifest } from '../docs/manifest.js';
import { manualPages } from '../docs/manual.js';
import { fillReferences } from '../docs/reference.js';
import { root } from '../workspace.js';

const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' } },
  allowPositionals: true,
});
const isAsked = (path: string) =>
  positionals.length === 0 || positionals.map(normalize).includes(normalize(path));

async function update(path: string, content: () => string): Promise<void> {
  if (!isAsked(path)) return;
  const filepath = join(root, path);
  const fresh = await format(content(), { ...(await resolveConfig(filepath)), filepath });
  if (fresh === (await readFile(filepath, 'utf8'))) return;
  if (values.check) {
    console.error(`${path} is stale. Run: npm run docs`);
    process.exitCode = 1;
  } else {
    await writeFile(filepath, fresh);
    console.log(`Wrote ${path}`);
  }
}

await update('packages/element/custom-elements.json', () => JSON.stringify(manifest));
for (const { path, text } of manualPages()) {
  if (text.includes('<!-- reference: ')) await update(path, () => fillReferences(text));
}
