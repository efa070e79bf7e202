import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { analyzeElement, element } from '../../src/docs/element.js';
import { fillReferences } from '../../src/docs/reference.js';
import { membersOf } from '../../src/docs/interfaces.js';
import { root } from '../../src/workspace.js';

const marked = (name: string) =>
  `Before\n<!-- reference: ${name} -->\nstale\n<!-- /reference -->\nAfter`;

it('replaces what stands between the markers, and keeps the rest', () => {
  const filled = fillReferences(marked('GameOptions'));
  expect(filled).toMatch(/^Before\n[^]+\nAfter$/);
  expect(filled).not.toContain('stale');
  expect(filled).toContain("| `scoring` | `'points' \\| 'pace'` | `'points'` |");
  expect(fillReferences(filled)).toBe(filled);
});

it('refuses a table that the source does not have', () => {
  expect(() => fillReferences(marked('Nothing'))).toThrow('named Nothing');
});

it('documents exactly the attributes and properties that the element observes', async () => {
  const { SnakeGame } = await import('@snake/element/class');
  // A property that text cannot set has its attribute watched, to say so.
  const settable = element.members.filter(({ kind, readonly }) => kind === 'field' && !readonly);
  expect(settable.map(({ attribute, name }) => attribute ?? name).sort()).toEqual(
    [...SnakeGame.observedAttributes].sort(),
  );
});

it.each([
  ['styling.md', [...element.cssParts, ...element.slots, ...element.cssStates]],
  ['attributes.md', element.events],
])('finds in %s each name that is listed there in prose', (page, entries) => {
  const text = readFileSync(join(root, 'docs', page), 'utf8');
  expect(entries.map(({ name }) => name).filter((name) => !text.includes(`\`${name}\``))).toEqual(
    [],
  );
});

it('documents exactly the events that the element types, with the same details', () => {
  const typed = (list: any[]) => Object.fromEntries(list.map(({ name, type }) => [name, type]));
  expect(typed(element.events)).toEqual(typed(membersOf('SnakeEventMap')));
});

it('finds attributes by their decorator, and custom properties on their styles', () => {
  const properties = `export class Properties extends LitElement {
    /**
     * The board.
     * @default 20
     */
    @setting(size) accessor gridSize: string | undefined = undefined;
    /** Joins edges. */
    @setting(flag) declare wrap?: boolean;
    @scriptOnly declare bot?: Bot;
    #secret = 1;
  }`;
  const { attributes, members, cssProperties } = analyzeElement([
    ['properties.ts', properties],
    ['tag.ts', '/** @tag a-tag */ export class Tag extends Properties {}'],
    ['styles.ts', '/** @cssprop --a-board - The board - all of it. */ export const styles = 1;'],
  ]);
  expect(attributes).toMatchObject([
    { name: 'grid-size', fieldName: 'gridSize', description: 'The board.', default: '20' },
    { name: 'wrap', fieldName: 'wrap', description: 'Joins edges.', default: undefined },
  ]);
  expect(members.map(({ name }) => name)).toEqual(['gridSize', 'wrap', 'bot']);
  expect(cssProperties).toEqual([{ name: '--a-board', description: 'The board - all of it.' }]);
});
