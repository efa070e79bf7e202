import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readFileSync } from 'node:fs';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

/** @type {(text: string) => { compilerOptions: { paths: Record<string, string[]> } }} */
const parseConfig = JSON.parse;
const { paths } = parseConfig(
  readFileSync(join(root, 'tsconfig.base.json'), 'utf8'),
).compilerOptions;

/** The source file behind each import of the workspace, so that tests need no build. */
export const sources = new Map(
  Object.entries(paths).map(([id, [file = '']]) => [id, join(root, file)]),
);
