import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { satisfies } from 'semver';
import { expect, it } from 'vitest';
import { root } from '../src/workspace.js';

const read = (file: string) => readFileSync(join(root, file), 'utf8');

it('pins no download address, so that any registry mirror serves the lockfile', () => {
  const lines = read('pnpm-lock.yaml').split('\n');
  expect(lines.filter((line) => /resolution:.*:\/\//.test(line))).toEqual([]);
});

it('pins only packages that support this Node, and Colyseus', () => {
  const demands = [
    ...read('pnpm-lock.yaml').matchAll(
      /^ {2}'?(\S+)@\d.*\n.*resolution.*\n +engines: .*node: '?([^',}]+)/gm,
    ),
  ];
  const unsupported = demands.filter(([, , range]) => !satisfies(process.version, range));
  // These ask for Node 22. The tests of examples/online run them on the Node that we support.
  const excused = ['@colyseus/core', '@colyseus/shared-types'];
  expect(demands.map(([, name]) => name)).toEqual(expect.arrayContaining(excused));
  expect(unsupported.map(([, name]) => name).filter((name) => !excused.includes(name))).toEqual([]);
});
