import { expect, it } from 'vitest';
import { element } from '../../src/docs/element.js';
import { fillReferences } from '../../src/docs/reference.js';
import { membersOf } from '../../src/docs/source.js';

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

it('documents exactly the attributes that the element observes', async () => {
  const { SnakeGame } = await import('@snake/element/class');
  const onlyWarnedOf = ['bot', 'keys', 'labels'];
  expect([...element.attributes.map(({ name }) => name), ...onlyWarnedOf].sort()).toEqual(
    [...SnakeGame.observedAttributes].sort(),
  );
});

it('documents exactly the events that the element types', () => {
  const names = (list: { name: string }[]) => list.map(({ name }) => name).sort();
  expect(names(element.events)).toEqual(names(membersOf('SnakeEventMap')));
});
