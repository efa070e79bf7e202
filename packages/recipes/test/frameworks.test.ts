import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { snippets } from '../../tooling/test/docs/markup.js';
import { attempt } from '../../tooling/test/release/scratch.js';

const manifest = readFileSync(join(import.meta.dirname, '../../element/custom-elements.json'));
const [element] = JSON.parse(manifest.toString()).modules[0].declarations;

/** Each name that a template can set, and the property whose type it takes. */
const settings: [name: string, property: string][] = element.members
  .filter(({ kind, readonly }) => kind === 'field' && !readonly)
  .flatMap(({ name, attribute = name }) =>
    [...new Set([name, attribute])].map((spelling) => [spelling, name]),
  );
const events: string[] = element.events.map(({ name }) => name);

const declarations = `
  import type { SnakeEventMap, SnakeGame } from '@snake/element';
  const game = {} as SnakeGame;
  const listeners = {} as { [Type in keyof SnakeEventMap]: (event: SnakeEventMap[Type]) => void };
  const junk = Symbol();`;

const frameworks = [
  {
    name: 'React',
    extension: 'tsx',
    checker: 'tsc',
    set: (name: string, value: string) => `<snake-game ${name}={${value}} />;`,
    listen: (name: string, value: string) => `<snake-game on${name}={${value}} />;`,
    file: (tags: string) => `import '@snake/element/react'; ${declarations}\n${tags}`,
  },
  {
    name: 'Vue',
    extension: 'vue',
    checker: 'vue-tsc',
    set: (name: string, value: string) => `<snake-game :${name}="${value}" />`,
    listen: (name: string, value: string) => `<snake-game @${name}="${value}" />`,
    file: (tags: string) =>
      `<script setup lang="ts">import '@snake/element/vue'; ${declarations}</script>
       <template>${tags}</template>`,
  },
  {
    name: 'Svelte',
    extension: 'svelte',
    checker: 'svelte-check --output machine',
    set: (name: string, value: string) => `<snake-game ${name}={${value}}></snake-game>`,
    listen: (name: string, value: string) => `<snake-game on${name}={${value}}></snake-game>`,
    file: (tags: string) =>
      `<script lang="ts">import '@snake/element/svelte'; ${declarations}</script>\n${tags}`,
  },
];

/** Checks a project of these files and our samples in their language. Gives a way to list the errors in a file. */
function check(checker: string, extension: string, files: Record<string, string>) {
  // It lies within this package, where the frameworks are installed.
  const project = join(import.meta.dirname, '../dist');
  rmSync(project, { recursive: true, force: true });
  const filter = (path: string) => ['', '.json', `.${extension}`].includes(extname(path));
  cpSync(join(import.meta.dirname, 'uses'), project, { recursive: true, filter });
  for (const [name, text] of Object.entries(files))
    writeFileSync(join(project, `${name}.${extension}`), text);
  const { output } = attempt(`npx --no -- ${checker}`, project);
  return (file: string) => output.split('\n').filter((line) => line.includes(file));
}

describe.each(frameworks)('$name', ({ extension, checker, set, listen, file }) => {
  const recipes = snippets(extension);
  let errorsIn: (file: string) => string[];

  beforeAll(() => {
    const fitting = [
      ...settings.map(([name, property]) => set(name, `game.${property}`)),
      ...events.map((name) => listen(name, `listeners['${name}']`)),
    ];
    const unfitting = [
      ...settings.map(([name]) => set(name, 'junk')),
      ...events.map((name) => listen(name, '(event: symbol) => event')),
    ];
    errorsIn = check(checker, extension, {
      'all-fit': file(fitting.join('\n')),
      'none-fits': file(unfitting.join('\n')),
      ...Object.fromEntries(recipes.map(({ code }, i) => [`recipe-${i}`, code])),
    });
  });

  it("compiles the manual's recipes", () => {
    expect(recipes).not.toEqual([]);
    expect(errorsIn('recipe-')).toEqual([]);
  });

  it('accepts a right use of the tag and refuses a wrong one', () => {
    expect(errorsIn('right.')).toEqual([]);
    expect(errorsIn('wrong.')).toEqual(
      ['drak', 'colls', 'points'].map((mistake) => expect.stringContaining(mistake)),
    );
  });

  // A checker lets an unknown dashed name pass, so only a refusal shows that the name has a type.
  it('has a type for every attribute, property and event in the manifest', () => {
    expect(errorsIn('all-fit.')).toEqual([]);
    expect(errorsIn('none-fits.')).toHaveLength(settings.length + events.length);
  });
});

describe('Angular', () => {
  const [{ code }] = snippets('ts').filter((each) => each.code.includes('@angular/'));
  let errorsIn: (file: string) => string[];

  beforeAll(() => {
    const wrong = code.replace('detail.score', 'detail.points');
    errorsIn = check('ngc', 'ts', { recipe: code, wrong });
  });

  it("compiles the manual's recipe with strict templates", () => {
    expect(errorsIn('recipe.ts')).toEqual([]);
  });

  it("refuses a field that an event's detail does not have", () => {
    expect(errorsIn('wrong.ts')).toContainEqual(expect.stringContaining('points'));
  });
});
