import { driverOf, type State } from '../store/state.js';

const names = ['ready', 'playing', 'paused', 'over', 'won', 'fill'];

/** Sets the names that `:state()` matches. */
export function showStates(host: Element, states: CustomStateSet | undefined, state: State): void {
  const active: unknown[] = [driverOf(state).status, state.settings.gridSize];
  // The element's own styles need this one in browsers that have no `:state()`.
  host.toggleAttribute('data-fill', active.includes('fill'));
  try {
    for (const name of names) states?.[active.includes(name) ? 'add' : 'delete'](name);
  } catch {
    // Before `:state()`, Chrome had this set but refused names without dashes.
  }
}
