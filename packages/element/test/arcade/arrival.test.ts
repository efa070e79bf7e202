import { expect, it, vi } from 'vitest';
import { find, log, mount } from '../fixture.js';

it('names the file to load, and takes the arcade when it comes later', async () => {
  const element = await mount('menu ghost share mode="keys"');
  const staged = element.parentElement!.appendChild(document.createElement('snake-game'));
  await staged.updateComplete;
  staged.innerHTML = '<snake-stage grid-size="9" target-score="3"></snake-stage>';
  await vi.waitUntil(() => log.warnings.length > 3, 60_000);
  expect(log.warnings.pop()).toMatch(/<snake-stage>.*snake-arcade.min.js/);
  expect(log.warnings).toEqual(
    ['menu', 'ghost', 'share'].map((name) =>
      expect.stringMatching(`${name}=.*snake-arcade.min.js`),
    ),
  );
  expect([find(element, '[part~=menu-button]'), element.game.options.modes]).toEqual([
    null,
    undefined,
  ]);

  await import('../../src/arcade/index.js');
  await element.updateComplete;
  expect(find(element, '[part~=menu-button]')).not.toBe(null);
  expect(element.game.options.modes).toMatchObject([{ name: 'keys' }]);
});
