import { noteStillness } from '../store/observations.js';
import type { Connection } from './connection.js';

/** Reports whether the reader prefers reduced motion. */
export function watchStillness({ view, store, listen }: Connection): void {
  const query = view.matchMedia('(prefers-reduced-motion: reduce)');
  const report = () => store.run(noteStillness, query.matches);
  listen(query, 'change', report);
  report();
}
