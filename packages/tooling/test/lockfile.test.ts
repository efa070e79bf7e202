import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../src/workspace.js';

it('pins no download address, so that any registry mirror serves the lockfile', () => {
  const lines = readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8').split('\n');
  expect(lines.filter((line) => /resolution:.*:\/\//.test(line))).toEqual([]);
});
