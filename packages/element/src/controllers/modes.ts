import { watchModes } from '../modes/registry.js';
import { Controller, type View } from './controller.js';

/** Has the settings read again when a mode is registered, and when the page has loaded without one. */
export class ModesController extends Controller {
  protected connect(view: View, signal: AbortSignal): void {
    const reread = () => this.host.requestUpdate();
    watchModes(reread, signal);
    view.addEventListener('load', reread, { signal });
  }
}
