import { BestScores } from '../scores/best-scores.js';
import { Controller, type View } from './controller.js';

/** Keeps the best score up to date with other games, on this page and in other tabs. */
export class RecordsController extends Controller {
  readonly scores = new BestScores();

  protected connect(view: View, signal: AbortSignal): void {
    const reread = () => this.store.send('bestRead');
    this.scores.watch(view, reread, signal);
    reread();
  }
}
