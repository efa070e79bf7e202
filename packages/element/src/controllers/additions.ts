import { watchAdditions } from '../additions/additions.js';
import { Controller, type View } from './controller.js';

/** Looks again when a mode, a language or the arcade arrives, and when the page has loaded without. */
export class AdditionsController extends Controller {
  protected connect(view: View, signal: AbortSignal): void {
    const reread = () => this.host.requestUpdate();
    watchAdditions(reread, signal);
    view.addEventListener('load', reread, { signal });
    reread();
  }
}
