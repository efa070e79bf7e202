import { join } from 'node:path';
import { expect, it } from 'vitest';
import { attempt } from './scratch.js';

it.each([
  { framework: 'React', extension: 'tsx', checker: 'tsc' },
  { framework: 'Vue', extension: 'vue', checker: 'vue-tsc' },
  { framework: 'Svelte', extension: 'svelte', checker: 'svelte-check --output machine' },
])(
  '$framework accepts a right use of the tag and refuses a wrong one',
  ({ extension, checker }) => {
    const { output } = attempt(`npx --no -- ${checker}`, join(import.meta.dirname, 'frameworks'));
    const errorsIn = (file: string) => output.split('\n').filter((line) => line.includes(file));

    expect(errorsIn(`right.${extension}`)).toEqual([]);
    expect(errorsIn(`wrong.${extension}`), output).toEqual(
      ['drak', 'colls', 'points'].map((mistake) => expect.stringContaining(mistake)),
    );
  },
);
