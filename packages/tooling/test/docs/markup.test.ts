import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../../src/workspace.js';
import { snippets, tagsIn } from './markup.js';

const manifest = JSON.parse(
  readFileSync(join(root, 'packages/element/custom-elements.json'), 'utf8'),
);
const element = manifest.modules
  .flatMap((module) => module.declarations)
  .find((each) => each.tagName);
const has = (list: string, name: string) => element[list].some((each) => each.name === name);
const globalAttribute = /^(id|class|style|slot|lang|dir|title|hidden|autofocus|(aria|data)-.+)$/;

const styleNames = {
  cssProperties: /(--snake-[\w-]+)/g,
  cssParts: /::part\(([\w-]+)\)/g,
  cssStates: /:state\(([\w-]+)\)/g,
};

/** The attributes, slots, custom properties, parts and states that the element does not have. */
function unknownNames(code: string) {
  const tags = tagsIn(code);
  return [
    ...tags
      .filter(({ name }) => name === element.tagName)
      .flatMap(({ attributes }) => Object.keys(attributes))
      .filter((name) => !has('attributes', name) && !globalAttribute.test(name)),
    ...tags
      .filter(({ parent }) => parent === element.tagName)
      .flatMap(({ attributes }) => attributes.slot ?? [])
      .filter((name) => !has('slots', name)),
    ...Object.entries(styleNames).flatMap(([list, pattern]) =>
      [...code.matchAll(pattern)].map(([, name]) => name).filter((name) => !has(list, name)),
    ),
  ];
}

it.each(snippets('html', 'css'))('$place uses only real names', ({ code }) => {
  expect(unknownNames(code)).toEqual([]);
});

it('finds each kind of unknown name', () => {
  const code = `<snake-game id="x" speed="fast" a><p slot="b"></p></snake-game>
    <style>snake-game:state(e)::part(d) { --snake-c: red; --snake-board: red }</style>`;
  expect(unknownNames(code)).toEqual(['a', 'b', '--snake-c', 'd', 'e']);
});
