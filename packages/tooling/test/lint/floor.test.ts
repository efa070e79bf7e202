import { join } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { describe, expect, it } from 'vitest';
import { floorScripts } from '../../src/lint/floor-scripts.js';
import { stylesAboveFloor } from '../../src/lint/floor-styles.js';
import { syntaxAboveFloor } from '../../src/lint/floor-syntax.js';
import { floor } from '../../src/lint/floor.js';

it('takes the oldest version of each browser from the browserslist', () => {
  const oldest = { chrome: 111, firefox: 115, ios_saf: 16, safari: 16, samsung: 22 };
  expect(Object.fromEntries(floor)).toEqual(oldest);
});

describe('scripts', () => {
  const eslint = new ESLint({
    cwd: import.meta.dirname,
    overrideConfigFile: true,
    overrideConfig: {
      files: ['*.ts'],
      languageOptions: {
        parser: ts.parser,
        parserOptions: {
          projectService: { allowDefaultProject: ['sample.ts'] },
          tsconfigRootDir: import.meta.dirname,
        },
      },
      plugins: { floor: { rules: { scripts: floorScripts } } },
      rules: { 'floor/scripts': ['error', ['Navigator.vibrate']] },
    },
  });
  async function problemsIn(code: string) {
    const filePath = join(import.meta.dirname, 'sample.ts');
    const [{ messages }] = await eslint.lintText(`export {}; ${code}`, { filePath });
    return messages.map(({ message }) => message);
  }

  it.each([
    ['navigator.userActivation.isActive', 'Navigator.userActivation'],
    ['const { userActivation } = navigator', 'Navigator.userActivation'],
    ['class A extends HTMLElement { a = this.attachInternals() }', 'HTMLElement.attachInternals'],
    ['document.querySelector("p")?.checkVisibility()', 'Element.checkVisibility'],
    ['document.body.shadowRoot!.adoptedStyleSheets', 'ShadowRoot.adoptedStyleSheets'],
    ['(pen: CanvasRenderingContext2D) => pen.reset()', 'CanvasRenderingContext2D.reset'],
    ['AbortSignal.any([])', 'AbortSignal.any'],
    ['new OffscreenCanvas(1, 1)', 'OffscreenCanvas'],
    ['requestIdleCallback(() => 0)', 'requestIdleCallback'],
    ['window.requestIdleCallback(() => 0)', 'Window.requestIdleCallback'],
    ['Object.groupBy([], String)', 'Object.groupBy'],
    ['Promise.withResolvers()', 'Promise.withResolvers'],
    ['"a".isWellFormed()', 'String.isWellFormed'],
    ['(set: ReadonlySet<1>) => set.union(set)', 'Set.union'],
    ['new Map().keys().toArray()', 'Iterator.toArray'],
    ['new Intl.Segmenter()', 'Intl.Segmenter'],
  ])('cannot use %s', async (code, name) => {
    expect(await problemsIn(code)).toContainEqual(expect.stringContaining(`${name} is missing`));
  });

  it.each([
    '[1].findLast(Boolean); structuredClone(1); new ResizeObserver(() => 0).observe(document.body)',
    'const own = { userActivation: 1 }; own.userActivation',
    'const requestIdleCallback = () => 0; requestIdleCallback()',
    'let onlyAType: OffscreenCanvas',
    'navigator.vibrate(1)',
  ])('can use %s', async (code) => {
    expect(await problemsIn(code)).toEqual([]);
  });
});

describe('styles', () => {
  it.each([
    ['a { color: light-dark(red, blue) }', 'light-dark()'],
    ['a { --a: var(--b, light-dark(red, blue)) }', 'light-dark()'],
    ['a { color: color-mix(in srgb, red, blue) }', 'color-mix()'],
    ['a { color: rgb(from red r g b) }', 'rgb(from)'],
    ['a { width: round(1px, 2px) }', 'round()'],
    ['a:has(b) { top: 0 }', ':has is missing from Firefox 115.'],
    [':host(:state(ready)) { top: 0 }', ':state'],
    ['a:not(:dir(rtl)) { top: 0 }', ':dir'],
    ['a { &:hover { top: 0 } }', 'nesting'],
    ['a { b { top: 0 } }', 'nested'],
    ['a { text-wrap: balance }', 'text-wrap'],
    ['a { user-select: none }', 'user-select'],
    ['a { grid-template-rows: subgrid }', 'grid-template-rows: subgrid'],
    ['a { height: 1lh }', 'lh'],
    ['@starting-style { a { top: 0 } }', '@starting-style'],
    ['@media (width < 9px) { a { top: 0 } }', '(width<9px)'],
    ['@media (scripting: none) { a { top: 0 } }', 'scripting'],
    ['@container style(--a: 1) { a { top: 0 } }', 'style()'],
  ])('cannot use %s', (css, name) => {
    expect(stylesAboveFloor(css)).toContainEqual(expect.stringContaining(name));
  });

  it.each([
    'a:is(:focus-visible) { inset: 0; aspect-ratio: 1; width: min(9cqw, calc(1dvh + 1em)) }',
    '@container (width < 9px) { a { top: 0 } }',
    'a { -webkit-user-select: none; user-select: none }',
    '@supports (color: light-dark(red, red)) { a { color: light-dark(red, blue) } }',
    'a { field-sizing: var(--extra) }',
  ])('can use %s', (css) => {
    expect(stylesAboveFloor(css, ['field-sizing'])).toEqual([]);
  });
});

describe('built syntax', () => {
  it.each(['class A { static { a() } }', 'a(/(?<=b)c/)', 'a(/(?<!b)c/)', 'a(/[b--c]/v)'])(
    'cannot have %s',
    (code) => expect(syntaxAboveFloor(code)).toBeDefined(),
  );

  it('can have private and static fields, and named groups', () => {
    const code = 'class A { static b = 1; #c; #d() { this.#c ??= /(?<e>f)/u } }';
    expect(syntaxAboveFloor(code)).toBeUndefined();
  });
});
