import { standingOf } from '../phase/phase.js';
import type { Situation } from '../phase/situation.js';

const names = ['ready', 'playing', 'paused', 'over', 'won', 'fill'];

/** Sets the names that `:state()` matches. */
export function showStates(
  host: Element,
  states: CustomStateSet | undefined,
  { phase, driver, settings }: Situation,
): void {
  const standing = standingOf(phase);
  const active: unknown[] = [
    standing === 'ended' ? driver.game.status : standing,
    settings.gridSize,
  ];
  // The element's own styles need this one in browsers that have no `:state()`.
  host.toggleAttribute('data-fill', active.includes('fill'));
  try {
    for (const name of names) states?.[active.includes(name) ? 'add' : 'delete'](name);
  } catch {
    // Before `:state()`, Chrome had this set but refused names without dashes.
  }
}
