import { join } from 'node:path';
import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { floorScripts } from './packages/tooling/src/lint/floor-scripts.js';
import { importsOneWay } from './packages/tooling/src/lint/one-way.js';

/** Features above the browser floor, each under the one file that uses it and works without it. */
const extras = {
  // Only `:state()` is lost.
  'view/presenter.ts': ['HTMLElement.attachInternals', 'ElementInternals.states'],
  // It is called only where Lit has found them.
  'view/adopt-styles.ts': ['ShadowRoot.adoptedStyleSheets', 'CSSStyleSheet.replaceSync'],
  // Without them, the loader holds no place.
  'loader/placeholder.ts': ['ShadowRoot.adoptedStyleSheets', 'CSSStyleSheet.replaceSync'],
  // The clipboard takes its place.
  'arcade/share/sharing.ts': ['Navigator.share'],
  // Safari on a Mac sends no touches.
  'input/stroke.ts': ['TouchEvent.changedTouches', 'TouchEvent.touches', 'TouchList.length'],
};

export default defineConfig(
  globalIgnores(['**/dist/']),
  js.configs.recommended,
  ts.configs.strict,
  lit['flat/recommended'],
  wc['flat/recommended'],
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['packages/*/src/**/*.{js,ts}'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  importsOneWay(join(import.meta.dirname, 'packages/core/src'), [
    'types',
    'definitions',
    'check',
    'random',
    'meter',
    'board',
    'history',
    'options',
    'engine/state',
    'engine/cells',
    'engine/hooks',
    'engine/play',
    'engine/edits',
    'engine/start',
    'engine',
    'formats',
    'game',
    'stored',
    'index.ts',
    'bots',
    'mode-kit',
    'modes',
  ]),
  importsOneWay(join(import.meta.dirname, 'packages/element/src'), [
    'values',
    'additions',
    'events',
    'theme',
    'text',
    'modes',
    'settings',
    'scores',
    'drivers',
    'phase',
    'store',
    'clock',
    'page',
    'input',
    'paint',
    'sound',
    'view',
    'wiring.ts',
    'snake-game.ts',
    'class.ts',
    'index.ts',
    'arcade',
    'translations',
    'embed',
    'loader',
  ]),
  importsOneWay(join(import.meta.dirname, 'packages/contest/src'), [
    'types',
    'limits.ts',
    'wording.ts',
    'refuse.ts',
    'digest.ts',
    'battlesnake',
    'guest',
    'sandbox',
    'threads',
    'entrants',
    'league',
    'index.ts',
    'report',
    'command',
  ]),
  {
    files: ['packages/{core,element,contest}/src/**/*.ts'],
    ignores: ['packages/contest/src/{command/**,guest/**,threads/node.ts}'],
    plugins: { floor: { rules: { scripts: floorScripts } } },
    rules: { 'floor/scripts': 'error' },
  },
  Object.entries(extras).map(([file, features]) => ({
    files: [`packages/element/src/${file}`],
    rules: { 'floor/scripts': ['error', features] },
  })),
  {
    // Tests pass wrong values on purpose, and chai asserts through getters.
    files: ['**/test/**'],
    languageOptions: { globals: globals.mocha },
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unused-expressions': 'off',
    },
  },
);
