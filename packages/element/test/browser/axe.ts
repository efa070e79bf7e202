import 'axe-core/axe.min.js';
import { expect } from 'chai';
import type { SnakeGame } from '../../src/index.js';
import { finished } from './player.js';

export async function expectNoViolations(element: SnakeGame): Promise<void> {
  await element.updateComplete;
  for (const animation of element.shadowRoot!.getAnimations()) animation.finish();
  const { violations, passes } = await finished<any>(
    (window as any).axe.run(element, { rules: { 'target-size': { enabled: true } } }),
  );
  expect(
    violations.flatMap(({ nodes }) => nodes.map((node) => node.html + node.failureSummary)),
  ).to.eql([]);
  expect(passes.map(({ id }) => id)).to.include('aria-roles');
}
