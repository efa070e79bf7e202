import ts from 'typescript';
import { expect, it } from 'vitest';
import { privateNames } from '../src/build/names/private-names.js';

/** In each program, `NAME` is a property that is written and read, but must keep its name. */
const kept = {
  'is exported': 'export const make = () => ({ inner: [thing] });',
  'is in an exported type': 'export type Listener = (value: Promise<Thing>) => void;',
  'is stored': 'JSON.stringify({ all: new Map([[1, thing]]) });',
  'is stored as a narrower type':
    'const narrow: { other?: 1; size: number } = thing; JSON.stringify(narrow);',
  'is stored by a generic function': `const save = <T>(value: T) => JSON.stringify(value);
    const pass = <T>(values: T[]) => save(values[0]);
    pass([thing]);`,
  'is stored by a generic class': `class Box<T> { put(value: T) { postMessage(value); } }
    new Box<Thing>();`,
  'is stored by a callback': '[thing].forEach((each: unknown) => each);',
  'is parsed': "JSON.parse('') as Thing[];",
  'is checked by a guard': 'const isThing = (value: unknown): value is Thing => !!value;',
  'is merged with an unknown value': 'declare const some: unknown; const either = some ?? thing;',
  'is kept on the global object': 'globalThis as Record<symbol, Thing | undefined>;',
  'is cast onto a platform object': 'navigator as { extra?: Thing };',
  'is declared on the window': 'declare global { interface Window { extra: Thing } }',
  'is in the detail of an event': "dispatchEvent(new CustomEvent('x', { detail: thing }));",
  'is thrown': 'if (thing) throw thing;',
  'is listed': 'Object.keys(thing);',
  'is listed with its value': 'Object.entries(thing);',
  'is looped over': 'for (const key in thing);',
  'is listed by generic code': `const keysOf = <T>(all: { [K in keyof T]: T[K] }) => Object.keys(all);
    keysOf<Thing>(thing);`,
  'is looked up by a key': 'const pick = (key: keyof Thing) => thing[key];',
  'is looked up by reflection': 'Reflect.get(thing, location.hash);',
  'is put in a dictionary': 'const all: Record<string, number> = { ...thing };',
  'is spelled by a string': "const key = 'NAME';",
  'is read from a dictionary': 'const read = (all: Record<string, 1>) => all.NAME;',
};

const renamed = {
  'stays in the program': 'const copy = { ...thing }; new Map([[1, copy]]);',
  'is behind a private field': 'export class Holder { #thing = thing; }',
  'passes through generic code': 'const first = <T>(all: T[]) => all[0]; first([thing]);',
  'passes through generic code that may throw': `declare function fail(): never;
    function attempt<T>(get: () => T): T { try { return get(); } catch { return fail(); } }
    attempt(() => thing); JSON.stringify([]);`,
  'is told apart by a guard': `interface Other { other: 1 }
    const isThing = (each: Thing | Other): each is Thing => !!each; JSON.stringify({} as Other);`,
  'is in a class that is exported by an interface': `class Full { size = 1; thing = thing; }
    export const make = (): { size: number } => new Full();`,
};

const nameOf = (title: string) => title.replaceAll(' ', '_');
const files = new Map(
  Object.entries({ ...kept, ...renamed }).map(([title, code]) => [
    `/${nameOf(title)}.ts`,
    `export {};
    interface Thing { NAME: number; size: number }
    const thing: Thing = { NAME: 1, size: 2 };
    thing.NAME + thing.size;
    ${code}`.replaceAll('NAME', nameOf(title)),
  ]),
);
files.set('/others.ts', 'export {}; ({ scrollTop: 1, onlyWritten: 2 }).scrollTop;');

const options = { strict: true, types: [], lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'] };
const host = ts.createCompilerHost(options);
host.readFile = (file) => files.get(file) ?? ts.sys.readFile(file);
const program = ts.createProgram([...files.keys()], options, host);
const names = privateNames(program, [...files.keys()]);

it.each(Object.keys(kept))('keeps a name that %s', (title) => {
  expect(names).not.toContain(nameOf(title));
});

it.each(Object.keys(renamed))('gives up a name that %s', (title) => {
  expect(names).toContain(nameOf(title));
});

it("keeps the platform's names, and those that nothing reads", () => {
  expect(['scrollTop', 'onlyWritten'].filter((name) => names.includes(name))).toEqual([]);
});
