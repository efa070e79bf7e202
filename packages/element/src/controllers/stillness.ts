import { Controller, type View } from './controller.js';

/** Reports whether the reader prefers reduced motion. */
export class StillnessController extends Controller {
  protected connect(view: View, signal: AbortSignal): void {
    const query = view.matchMedia('(prefers-reduced-motion: reduce)');
    const report = () => this.store.send('stillnessPreferred', query.matches);
    query.addEventListener('change', report, { signal });
    report();
  }
}
