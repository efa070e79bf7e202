// @vitest-environment node
import { expect, it, vi } from 'vitest';

it('is imported on a server with no error or warning', async () => {
  const complaints = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
  const { SnakeGame } = await import('../src/class.js');
  expect(customElements.get('snake-game')).toBeUndefined();
  await import('../src/index.js');
  expect(customElements.get('snake-game')).toBe(SnakeGame);

  const messages = complaints.flatMap(({ mock }) => mock.calls.map(([message]) => message));
  expect(messages.filter((message) => !message.startsWith('Lit is in dev mode'))).toEqual([]);
  expect(['window', 'document'].filter((name) => name in globalThis)).toEqual([]);
});
