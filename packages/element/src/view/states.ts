import { driverOf, type State } from '../store/state.js';

const names = ['ready', 'playing', 'paused', 'over', 'won', 'fill'];

/** Sets the names that `:state()` matches. */
export function showStates(states: CustomStateSet | undefined, state: State): void {
  const active: unknown[] = [driverOf(state).status, state.settings.gridSize];
  try {
    for (const name of names) states?.[active.includes(name) ? 'add' : 'delete'](name);
  } catch {
    // Before `:state()`, Chrome had this set but refused names without dashes.
  }
}
